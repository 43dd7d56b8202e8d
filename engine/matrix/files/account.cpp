#include "engine/matrix/files/account.hpp"

#include <array>

namespace warpscope::matrix {
namespace {

Text joined(const std::vector<Text>& texts, const std::string& between) {
  Text all;
  for (const auto& text : texts) {
    const auto name = "part" + std::to_string(all.values.size());
    all.pattern.append(all.empty() ? "" : between).append("{").append(name).append("}");
    all.values.emplace_back(name, text);
  }
  return all;
}

}  // namespace

void Account::leave_out(Part part, std::int64_t line) {
  auto& lines = lines_[part];
  if (lines.count++ == 0) lines.first = line;
  lines.last = line;
}

Text Account::with_file(Text text) const {
  text.values.emplace_back("file", file_name_);
  return text;
}

Text Account::summary(Text opening) const {
  const std::array names{say("title"), say("header"), say("comments")};
  std::vector<Text> parts;
  for (const auto& [part, lines] : lines_) {
    const std::vector<Argument> values{{"part", names.at(static_cast<std::size_t>(part))},
                                       {"count", lines.count},
                                       line_number(lines.first),
                                       {"last", std::to_string(lines.last)}};
    parts.push_back(lines.count == 1 ? say("{part} (line {line})", values)
                    : lines.count == lines.last - lines.first + 1
                        ? say("{part} (lines {line} to {last})", values)
                        : say("{part} ({count} of the lines {line} to {last})", values));
  }
  parts.insert(parts.end(), left_out_.begin(), left_out_.end());
  std::vector sentences{with_file(std::move(opening))};
  sentences.insert(sentences.end(), sentences_.begin(), sentences_.end());
  if (!parts.empty())
    sentences.push_back(say("Left out: {parts}.", {{"parts", joined(parts, ", ")}}));
  return joined(sentences, " ");
}

}  // namespace warpscope::matrix
