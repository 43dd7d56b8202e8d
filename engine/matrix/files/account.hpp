#pragma once

#include <cstdint>
#include <map>

#include "engine/base/text.hpp"

namespace warpscope::matrix {

// What a reader made of a file, so that the run can say it. Every text may use {file}.
class Account {
 public:
  enum class Part : std::uint8_t { title, header, comments };

  explicit Account(std::string file_name) : file_name_(std::move(file_name)) {}

  void leave_out(Part part, std::int64_t line);
  void leave_out(Text what) { left_out_.push_back(std::move(what)); }
  void add(Text sentence) { sentences_.push_back(with_file(std::move(sentence))); }
  void warn(Text sentence) { warnings_.push_back(with_file(std::move(sentence))); }

  // The opening sentence, those that were added, and then what was left out.
  Text summary(Text opening) const;
  const std::vector<Text>& warnings() const { return warnings_; }

 private:
  struct Lines {
    std::int64_t count = 0;
    std::int64_t first = 0;
    std::int64_t last = 0;
  };

  Text with_file(Text text) const;

  std::string file_name_;
  std::map<Part, Lines> lines_;
  std::vector<Text> left_out_;
  std::vector<Text> sentences_;
  std::vector<Text> warnings_;
};

// For a message: a line's number as the value {line}, with no commas in it.
inline Argument line_number(std::int64_t line) { return {"line", std::to_string(line)}; }

}  // namespace warpscope::matrix
