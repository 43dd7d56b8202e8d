#include "engine/matrix/line_reader.hpp"

#include "engine/core/errors.hpp"

namespace warpscope::matrix {
namespace {

constexpr std::size_t block_bytes = 1 << 20;  // and so the longest line

}  // namespace

LineReader::LineReader(std::istream& input, std::string file_name, const Job& job)
    : input_(input),
      file_name_(std::move(file_name)),
      job_(job),
      size_(static_cast<double>(input.seekg(0, std::ios::end).tellg())) {
  input_.seekg(0);
  refill();
  if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
}

bool LineReader::refill() {
  job_.progress(bytes_read_ / std::max(size_, 1.0));
  block_.erase(0, block_.size() - rest_.size());
  const auto kept = block_.size();
  block_.resize(kept + block_bytes);
  input_.read(&block_[kept], block_bytes);
  if (input_.bad()) refuse(say("{file}, line {line}: the file cannot be read further."));
  block_.resize(kept + input_.gcount());
  bytes_read_ += static_cast<double>(input_.gcount());
  rest_ = block_;
  return input_.gcount() > 0;
}

std::optional<std::string_view> LineReader::next() {
  if (rest_.empty() && !refill()) return std::nullopt;
  if (after_return_ && rest_.front() == '\n') rest_.remove_prefix(1);
  if (rest_.empty() && !refill()) return std::nullopt;
  ++line_;
  const auto line_length = [this]() -> std::size_t {
    const auto is_ending = [](char letter) { return letter == '\n' || letter == '\r'; };
    return std::ranges::find_if(rest_, is_ending) - rest_.begin();
  };
  auto length = line_length();
  if (length == rest_.size() && length <= block_bytes && refill()) length = line_length();
  if (length >= block_bytes) refuse(say("{file}, line {line}: the line is longer than 1 MiB."));
  const auto line = rest_.substr(0, length);
  after_return_ = length < rest_.size() && rest_[length] == '\r';
  rest_.remove_prefix(std::min(length + 1, rest_.size()));
  return line;
}

void LineReader::refuse(Text text) const {
  text.values.emplace_back("file", file_name_);
  text.values.emplace_back("line", std::to_string(std::max<std::int64_t>(line_, 1)));
  throw BadInput(std::move(text));
}

}  // namespace warpscope::matrix
