#pragma once

#include <memory>

#include "engine/io/byte_reader.hpp"

namespace warpscope::matrix {

// Throws BadInput.
class ZipArchive {
 public:
  ZipArchive(std::istream& input, std::string file_name, std::function<void(double)> progress);

  // The names of the first 64 members.
  const std::vector<std::string>& members() const { return members_; }
  bool has(const std::string& member) const;
  // Valid until the next call.
  ByteReader open(const std::string& member);

 private:
  void insist(bool holds) const;

  std::string file_name_;
  std::function<void(double)> progress_;
  std::unique_ptr<void, int (*)(void*)> archive_;
  std::vector<std::string> members_;
  double unpacked_bytes_ = 0;
  double bytes_read_ = 0;
};

}  // namespace warpscope::matrix
