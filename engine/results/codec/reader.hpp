#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>

#include "engine/base/errors.hpp"
#include "engine/results/codec/fields.hpp"
#include "engine/results/codec/packed_bytes.hpp"

namespace warpscope::codec {

using nlohmann::json;

inline constexpr std::size_t most_unpacked_bytes = std::size_t{512} << 20;
inline constexpr std::size_t most_charts = 64;
inline constexpr std::size_t most_series = 8192;

// Reads one node of a document. Keys that it does not know are ignored.
class Reader {
 public:
  Reader(const json& node, std::string place, std::size_t& unpacked_bytes)
      : node_(node), place_(std::move(place)), unpacked_bytes_(unpacked_bytes) {}

  void check(bool holds, const std::string& expected) const {
    if (holds) return;
    throw BadInput(
        say("{place} should be {expected}", {{"place", place_}, {"expected", expected}}));
  }

  void read(bool& value) {
    check(node_.is_boolean(), "true or false");
    value = node_.get<bool>();
  }

  void read(double& value) {
    check(node_.is_number() && std::isfinite(node_.get<double>()), "a number");
    value = node_.get<double>();
  }

  void read(int& value) {
    check(node_.is_number_integer() && std::abs(node_.get<double>()) <= INT_MAX, "a whole number");
    value = node_.get<int>();
  }

  void read(std::string& value) {
    check(node_.is_string(), "text");
    value = node_.get<std::string>();
  }

  void read(Name& name) {
    std::string text;
    read(text);
    name = Name(text);
  }

  void read(Text& text) {
    if (node_.is_string()) return read(text.pattern);
    check(node_.is_object(), "text");
    always("text", text.pattern);
    std::map<std::string, Datum> values;
    (*this)("values", values);
    for (auto& [name, value] : values) text.values.emplace_back(name, "").value = std::move(value);
  }

  void read(Cell& cell) {
    if (node_.is_string()) return read(cell.emplace<std::string>());
    if (node_.contains("text")) return read(cell.emplace<Text>());
    read(cell.emplace<Quantity>());
  }

  void read(Value& value) {
    if (node_.is_boolean()) return read(value.emplace<bool>());
    if (node_.is_string()) return read(value.emplace<std::string>());
    if (node_.is_object()) return read(value.emplace<FileStamp>());
    read(value.emplace<double>());
  }

  template <class Type>
  void read(Type& value) {
    if constexpr (std::is_enum_v<Type>) {
      value = static_cast<Type>(index_among(names(*this, value), node_));
    } else if constexpr (is_a<Type, std::optional>) {
      read(value.emplace());
    } else if constexpr (is_a<Type, std::vector>) {
      read_list(value);
    } else if constexpr (is_a<Type, std::map>) {
      check(node_.is_object(), "an object");
      for (const auto& item : node_.items()) at(item.key()).read(value[item.key()]);
    } else if constexpr (is_a<Type, std::variant>) {
      check(node_.is_object() && node_.size() == 1, "an object with one key");
      const auto key = node_.begin().key();
      at(key).read_alternative(value, index_among(names(*this, value), key));
    } else {
      check(node_.is_object(), "an object");
      fields(*this, value);
    }
  }

  void operator()(const char* key, auto& value) const {
    if (node_.contains(key)) at(key).read(value);
  }

  void always(const char* key, auto& value) const {
    if (!node_.contains(key)) check(false, fmt::format("an object with \"{}\"", key));
    at(key).read(value);
  }

  void written(const char* key, auto& value) const { (*this)(key, value); }

  void metrics(const char* key, std::vector<Metric>& list) const {
    std::map<std::string, Metric> by_id;
    always(key, by_id);
    for (auto& [id, metric] : by_id) list.emplace_back(std::move(metric)).id = id;
  }

  template <class Number>
  void packed(const char* key, std::vector<Number>& numbers, std::size_t count) const {
    if (!node_.contains(key)) return;
    unpacked_bytes_ += count * sizeof(Number);
    check(unpacked_bytes_ <= most_unpacked_bytes, "within the limit of 512 MiB for all grids");
    numbers.resize(count);
    const auto array = at(key);
    array.check(array.unpack(numbers.data(), count * sizeof(Number)),
                fmt::format("{} packed numbers", count));
  }

 private:
  Reader at(const std::string& key) const {
    return {node_.at(key), place_ + "." + key, unpacked_bytes_};
  }

  std::size_t index_among(const auto& known, const json& word) const {
    for (std::size_t index = 0; index < known.size(); ++index) {
      if (word == known.at(index)) return index;
    }
    check(false, fmt::format("one of: {}", fmt::join(known, ", ")));
    return 0;
  }

  template <class Item>
  void read_list(std::vector<Item>& list) const {
    check(node_.is_array(), "a list");
    if (std::is_same_v<Item, Chart>) check(node_.size() <= most_charts, "at most 64 charts");
    if (std::is_same_v<Item, Series>) check(node_.size() <= most_series, "at most 8192 series");
    for (const auto& item : node_) {
      Reader(item, fmt::format("{}[{}]", place_, list.size()), unpacked_bytes_)
          .read(list.emplace_back());
    }
  }

  template <std::size_t Index = 0, class Variant>
  void read_alternative(Variant& value, std::size_t index) {
    if constexpr (Index < std::variant_size_v<Variant>) {
      if (index == Index) return read(value.template emplace<Index>());
      read_alternative<Index + 1>(value, index);
    }
  }

  bool unpack(void* target, std::size_t size) const {
    if (node_.is_binary()) {
      if (node_.get_binary().size() != size) return false;
      std::memcpy(target, node_.get_binary().data(), size);
      return true;
    }
    return node_.is_string() && unpack_bytes(node_.get_ref<const std::string&>(),
                                             {static_cast<std::uint8_t*>(target), size});
  }

  const json& node_;
  std::string place_;
  std::size_t& unpacked_bytes_;
};

// Throws BadInput, naming the place below `root` that is wrong.
template <class Type>
Type decode(const json& document, const std::string& root) {
  std::size_t unpacked_bytes = 0;
  Type value;
  Reader(document, root, unpacked_bytes).read(value);
  return value;
}

}  // namespace warpscope::codec
