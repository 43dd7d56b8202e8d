#include <zlib.h>

#include <bit>
#include <boost/beast/core/detail/base64.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/results/codec.hpp"
#include "engine/results/message_fields.hpp"

namespace warpscope::codec {
namespace {

using nlohmann::json;
static_assert(std::endian::native == std::endian::little);

class Writer {
 public:
  explicit Writer(Packing packing) : packing_(packing) {}

  template <class Type>
  json write(Type& value) const {
    if constexpr (std::is_same_v<Type, double>) {
      const bool whole = value == std::floor(value) && std::abs(value) < 1e15;
      return whole ? json(static_cast<std::int64_t>(value)) : json(value);
    } else if constexpr (std::is_arithmetic_v<Type> || std::is_same_v<Type, std::string>) {
      return value;
    } else if constexpr (std::is_enum_v<Type>) {
      return names(value).at(static_cast<std::size_t>(value));
    } else if constexpr (is_a<Type, std::optional>) {
      return value ? write(*value) : json();
    } else if constexpr (is_a<Type, std::vector>) {
      auto array = json::array();
      for (auto& item : value) array.push_back(write(item));
      return array;
    } else if constexpr (is_a<Type, std::map>) {
      auto object = json::object();
      for (auto& [key, item] : value) object[key] = write(item);
      return object;
    } else if constexpr (is_a<Type, std::variant>) {
      auto held = std::visit([this](auto& one) { return this->write(one); }, value);
      if constexpr (requires { names(value); }) {
        return {{names(value).at(value.index()), std::move(held)}};
      }
      return held;
    } else {
      Writer inner(packing_);
      fields(inner, value);
      return std::move(inner.object_);
    }
  }

  // Text to translate is always an object here, which tells it from a user's.
  json write(Cell& cell) const {
    const auto held = std::visit([this](auto& one) { return this->write(one); }, cell);
    return std::holds_alternative<Text>(cell) && held.is_string() ? json{{"text", held}} : held;
  }

  json write(Name& name) const { return name.text(); }

  json write(Text& text) const {
    if (text.values.empty()) return text.pattern;
    json object{{"text", text.pattern}};
    for (auto& argument : text.values) object["values"][argument.name] = write(argument.value);
    return object;
  }

  template <class Type>
  void operator()(const char* key, Type& value) {
    auto encoded = write(value);
    if constexpr (std::is_arithmetic_v<Type> || std::is_enum_v<Type>) {
      if (value == Type{}) return;
    } else if constexpr (is_a<Type, std::optional>) {
      if (!value) return;
    } else if (encoded.empty() || encoded == "") {
      return;
    }
    object_[key] = std::move(encoded);
  }

  void always(const char* key, auto& value) { object_[key] = write(value); }
  void written(const char* key, auto& value) { always(key, value); }
  void check(bool /*holds*/, const char* /*expected*/) {}

  // A metric that was not obtained is absent.
  void metrics(const char* key, std::vector<Metric>& list) {
    auto& object = object_[key] = json::object();
    for (auto& metric : list) {
      if (metric.value) (object[metric.id] = write(metric)).erase("id");
    }
  }

  template <class Number>
  void packed(const char* key, const std::vector<Number>& numbers, std::size_t /*count*/) {
    if (numbers.empty()) return;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(numbers.data());
    const auto size = numbers.size() * sizeof(Number);
    if (packing_ == Packing::binary) {
      object_[key] = json::binary({bytes, bytes + size});
      return;
    }
    uLongf deflated_size = compressBound(size);
    std::vector<std::uint8_t> deflated(deflated_size);
    if (compress2(deflated.data(), &deflated_size, bytes, size,
                  size > 4 << 20 ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION) != Z_OK)
      throw std::bad_alloc();
    namespace base64 = boost::beast::detail::base64;
    std::string text(base64::encoded_size(deflated_size), '\0');
    base64::encode(text.data(), deflated.data(), deflated_size);
    object_[key] = std::move(text);
  }

 private:
  Packing packing_;
  json object_ = json::object();
};

}  // namespace

template <class Type>
json encode(Type value, Packing packing) {
  return Writer(packing).write(value);
}

template json encode(Run, Packing);
template json encode(Message, Packing);
template json encode(std::vector<Description>, Packing);
template json encode(std::vector<Card>, Packing);

std::string to_text(const json& document, int indent) {
  return document.dump(indent, ' ', false, json::error_handler_t::replace);
}

}  // namespace warpscope::codec
