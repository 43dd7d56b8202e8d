#pragma once

#include <string_view>

namespace warpscope {

// The start of a text, in at most so many bytes, and never cut inside a UTF-8 character.
inline std::string_view first_bytes(std::string_view text, std::size_t count) {
  const auto continues = [&](std::size_t at) {
    return at < text.size() && (text[at] & 0xC0) == 0x80;
  };
  while (count > 0 && continues(count)) --count;
  return text.substr(0, count);
}

}  // namespace warpscope
