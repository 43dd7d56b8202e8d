#include "engine/base/errors.hpp"

#include <cerrno>
#include <system_error>

namespace warpscope {

Text with_remark(Text sentence, std::string line) {
  if (line.empty()) return sentence;
  return say("{sentence} It said: {line}",
             {{"sentence", std::move(sentence)}, {"line", std::move(line)}});
}

Text without_remark(const Text& text) {
  if (text.values.empty() || text.pattern != with_remark({}, "any").pattern) return text;
  const auto* sentence = std::get_if<Text>(&text.values.front().value);
  return sentence ? *sentence : text;
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace warpscope
