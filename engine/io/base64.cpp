#include "engine/io/base64.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace warpscope {

namespace iterators = boost::archive::iterators;

std::string to_base64(std::span<const std::uint8_t> bytes) {
  using Encoder =
      iterators::base64_from_binary<iterators::transform_width<const std::uint8_t*, 6, 8>>;
  std::string text(Encoder(bytes.data()), Encoder(bytes.data() + bytes.size()));
  return text.append((3 - bytes.size() % 3) % 3, '=');
}

std::optional<std::vector<std::uint8_t>> from_base64(std::string_view text) try {
  using Decoder =
      iterators::transform_width<iterators::binary_from_base64<std::string_view::const_iterator>, 8,
                                 6>;
  text = text.substr(0, text.find_last_not_of('=') + 1);
  // Counted, as the decoder would read past the end for the bits of an incomplete last byte.
  std::vector<std::uint8_t> bytes(text.size() * 6 / 8);
  for (Decoder decoder(text.begin()); auto& byte : bytes) {
    byte = *decoder;
    ++decoder;
  }
  return bytes;
} catch (const iterators::dataflow_exception&) {
  return std::nullopt;
}

}  // namespace warpscope
