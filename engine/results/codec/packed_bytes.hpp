#pragma once

#include <cstdint>
#include <span>
#include <string>

// Binary data inside a JSON file: compressed by zlib, and then in base64.
namespace warpscope::codec {

std::string pack_bytes(std::span<const std::uint8_t> bytes);
// False unless the text holds exactly as many bytes as the target.
bool unpack_bytes(std::string_view text, std::span<std::uint8_t> target);

}  // namespace warpscope::codec
