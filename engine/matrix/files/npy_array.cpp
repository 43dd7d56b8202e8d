#include "engine/matrix/files/npy_array.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <numeric>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"
#include "engine/io/line_reader.hpp"

namespace warpscope::matrix {
namespace {

struct Half {
  std::uint16_t bits;

  explicit operator double() const {
    const int exponent = bits >> 10 & 31;
    const int digits = bits & 1023;
    const double size = exponent == 31  ? HUGE_VAL
                        : exponent == 0 ? std::ldexp(digits, -24)
                                        : std::ldexp(1024 + digits, exponent - 25);
    return bits >> 15 ? -size : size;
  }
};

template <class Item>
void decode_as(const char* items, std::span<double> numbers, bool is_big_endian) {
  const auto decode_all = [&](const auto& rearrange) {
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      std::array<char, sizeof(Item)> bytes{};
      std::memcpy(bytes.data(), items + index * sizeof(Item), sizeof(Item));
      rearrange(bytes);
      numbers[index] = static_cast<double>(std::bit_cast<Item>(bytes));
    }
  };
  if (is_big_endian) return decode_all([](auto& bytes) { std::ranges::reverse(bytes); });
  decode_all([](const auto& /*bytes*/) {});
}

// The header is a Python dictionary. This is the text after a key's colon.
std::string_view value_after(std::string_view header, std::string_view key) {
  const auto colon = header.find(':', header.find(key));
  return colon == std::string_view::npos ? "" : trimmed(header.substr(colon + 1));
}

}  // namespace

NpyArray::NpyArray(ByteReader bytes) : bytes_(std::move(bytes)) {
  const auto take = [this](std::size_t count) {
    std::string text(count, '\0');
    if (bytes_.read(text) < count) refuse(say("{file} is cut off inside its header."));
    return text;
  };
  const auto start = take(8);
  if (!start.starts_with("\x93NUMPY")) refuse(say("{file} is not in NumPy's format."));
  const int version = static_cast<unsigned char>(start[6]);
  if (version < 1 || version > 3) {
    refuse(say("{file} has version {version} of NumPy's format. Versions 1 to 3 can be read.",
               {{"version", version}}));
  }
  std::uint32_t length = 0;
  const auto length_bytes = take(version == 1 ? 2 : 4);
  std::memcpy(&length, length_bytes.data(), length_bytes.size());
  if (length > 1 << 20) refuse(say("{file} has a header of more than 1 MiB."));
  parse_header(take(length));
}

void NpyArray::parse_header(std::string_view header) {
  const auto type = value_after(header, "descr");
  const auto order = value_after(header, "fortran_order");
  const auto shape = value_after(header, "shape");
  if (type.starts_with('['))
    refuse(say("{file} holds records with named fields, not a matrix of numbers."));
  const auto require = [this](bool holds) {
    if (!holds)
      refuse(say("{file}: the header is damaged. It needs a descr, a fortran_order and a shape."));
  };
  require(type.size() > 2 && (order.starts_with("True") || order.starts_with("False")) &&
          shape.starts_with('(') && shape.find(')') != std::string_view::npos);
  is_fortran_order_ = order.starts_with("True");
  type_ = type.substr(1, type.find(type.front(), 1) - 1);
  const auto kind = type_.find_first_not_of("<>|=");
  require(kind != std::string::npos);
  kind_ = type_[kind];
  item_bytes_ = static_cast<std::size_t>(
      std::clamp(parse_number(type_.substr(kind + 1)).value_or(0), 0.0, 1e3));

  for (auto sides = shape.substr(1, shape.find(')') - 1); !trimmed(sides).empty();) {
    const auto side = sides.substr(0, sides.find(','));
    const double length =
        parse_number(side.substr(0, side.find('L'))).value_or(-1);  // Python 2 wrote 3L
    require(length >= 0 && length == std::floor(length));
    shape_.push_back(length);
    sides.remove_prefix(std::min(side.size() + 1, sides.size()));
  }
}

double NpyArray::count() const {
  return std::accumulate(shape_.begin(), shape_.end(), 1.0, std::multiplies());
}

NpyArray::Decoder NpyArray::decoder() const {
  static constexpr std::array<std::tuple<char, std::size_t, Decoder>, 13> known{
      {{'f', 2, decode_as<Half>},
       {'f', 4, decode_as<float>},
       {'f', 8, decode_as<double>},
       {'f', sizeof(long double), decode_as<long double>},
       {'i', 1, decode_as<std::int8_t>},
       {'i', 2, decode_as<std::int16_t>},
       {'i', 4, decode_as<std::int32_t>},
       {'i', 8, decode_as<std::int64_t>},
       {'u', 1, decode_as<std::uint8_t>},
       {'u', 2, decode_as<std::uint16_t>},
       {'u', 4, decode_as<std::uint32_t>},
       {'u', 8, decode_as<std::uint64_t>},
       {'b', 1, decode_as<std::uint8_t>}}};
  for (const auto& [kind, bytes, function] : known) {
    if (kind == kind_ && bytes == item_bytes_) return function;
  }
  if (kind_ == 'c')
    refuse(say("{file}: the entries are complex, and only real matrices can be multiplied."));
  refuse(say(
      "{file}: the entries have the type \"{word}\". Floats, integers and booleans can be read.",
      {quoted_word(type_)}));
}

void NpyArray::refuse_as_cut_off(double bytes) const {
  refuse(say("{file} is cut off after {done} of {count} entries.",
             {{"done", std::floor(bytes / static_cast<double>(item_bytes_))}, {"count", count()}}));
}

void NpyArray::require_numbers() const {
  decoder();
  const auto left = bytes_.bytes_left();
  if (left && *left < count() * static_cast<double>(item_bytes_)) refuse_as_cut_off(*left);
}

void NpyArray::read_items(std::span<char> block) {
  const auto size = bytes_.read(block);
  bytes_read_ += static_cast<double>(size);
  if (size < block.size()) refuse_as_cut_off(bytes_read_);
}

void NpyArray::decode(const char* items, std::span<double> numbers) const {
  decoder()(items, numbers, type_.starts_with('>'));
}

void NpyArray::finish() { bytes_.peek(1); }

std::vector<double> NpyArray::numbers(double free_bytes) {
  require_numbers();
  if (count() * sizeof(double) > free_bytes) {
    throw OutOfMemory(
        say("This size does not fit: {file} has {count} entries, and only {free} is available for "
            "them.",
            {{"file", bytes_.file_name()}, {"count", count()}, {"free", free_bytes, "B"}}));
  }
  const auto total = static_cast<std::size_t>(count());
  std::vector<double> all;
  all.reserve(total);
  std::vector<char> block;
  while (all.size() < total) {
    const auto some = std::min<std::size_t>(total - all.size(), 1 << 18);
    block.resize(some * item_bytes_);
    read_items(block);
    all.resize(all.size() + some);
    decode(block.data(), std::span(all).last(some));
  }
  finish();
  return all;
}

std::string NpyArray::word() {
  std::string text(bytes_.peek(64));
  std::erase(text, '\0');  // which leaves the ASCII of wide characters
  return text;
}

}  // namespace warpscope::matrix
