#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Base64 as in RFC 4648, with padding.
namespace warpscope {

std::string to_base64(std::span<const std::uint8_t> bytes);
// None if the text has a character outside the alphabet.
std::optional<std::vector<std::uint8_t>> from_base64(std::string_view text);

}  // namespace warpscope
