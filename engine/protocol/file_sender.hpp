#pragma once

#include <fstream>

#include "engine/protocol/messages.hpp"

namespace warpscope {

// Cuts a file into pieces for the stream. Throws BadInput.
class FileSender {
 public:
  FileSender(const std::string& path, int request, const std::string& parameter);

  FilePiece next();
  double share_sent() const { return sent_ / std::max(size_, 1.0); }

 private:
  FilePiece heading_;
  std::ifstream file_;
  double size_;
  double sent_ = 0;
};

}  // namespace warpscope
