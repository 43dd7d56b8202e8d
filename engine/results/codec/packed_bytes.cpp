#include "engine/results/codec/packed_bytes.hpp"

#include <zlib.h>

#include "engine/io/base64.hpp"

namespace warpscope::codec {

std::string pack_bytes(std::span<const std::uint8_t> bytes) {
  uLongf size = compressBound(bytes.size());
  std::vector<std::uint8_t> deflated(size);
  const int level = bytes.size() > 4 << 20 ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION;
  if (compress2(deflated.data(), &size, bytes.data(), bytes.size(), level) != Z_OK)
    throw std::bad_alloc();
  return to_base64({deflated.data(), size});
}

bool unpack_bytes(std::string_view text, std::span<std::uint8_t> target) {
  const auto deflated = from_base64(text);
  uLongf size = target.size();
  return deflated && uncompress(target.data(), &size, deflated->data(), deflated->size()) == Z_OK &&
         size == target.size();
}

}  // namespace warpscope::codec
