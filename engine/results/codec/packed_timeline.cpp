#include "engine/results/codec/packed_timeline.hpp"

#include <cmath>
#include <limits>
#include <unordered_map>
#include <utility>

namespace warpscope::codec {
namespace {

// The order of the columns is part of the format.
void columns(Span& span, const auto& visit) {
  visit(span.kind, span.start, span.end, span.lane, span.device, span.stream, span.bytes, span.call,
        span.issued, span.thread, span.returned, span.name, span.after, span.is_pageable);
}

void columns(HostCall& call, const auto& visit) {
  visit(call.name, call.start, call.end, call.thread);
}

class Packer {
 public:
  explicit Packer(std::vector<std::string>& names) : names_(names) {}

  template <class Item>
  std::vector<double> pack(std::vector<Item> items, std::size_t column_count) {
    std::vector<double> numbers(items.size() * column_count);
    for (std::size_t row = 0; row < items.size(); ++row) {
      columns(items[row], [&](const auto&... fields) {
        std::size_t column = 0;
        ((numbers[column++ * items.size() + row] = number_of(fields)), ...);
      });
    }
    return numbers;
  }

 private:
  template <class Field>
  double number_of(const Field& field) {
    if constexpr (std::is_same_v<Field, Name>) {
      const auto [place, is_new] = places_.emplace(&field.text(), names_.size());
      if (is_new) names_.push_back(field.text());
      return static_cast<double>(place->second);
    } else if constexpr (requires { field.has_value(); }) {
      return field ? static_cast<double>(*field) : NAN;
    } else {
      return static_cast<double>(field);
    }
  }

  std::vector<std::string>& names_;
  std::unordered_map<const std::string*, std::size_t> places_;
};

template <class Field>
bool read_field(double number, const std::vector<Name>& names, Field& field) {
  if constexpr (requires { field.has_value(); }) {
    return std::isnan(number) || read_field(number, names, field.emplace());
  } else if constexpr (std::is_same_v<Field, Name>) {
    if (std::isnan(number) || number < 0 || number >= static_cast<double>(names.size()))
      return false;
    field = names[static_cast<std::size_t>(number)];
  } else if constexpr (std::is_same_v<Field, Span::Kind>) {
    if (std::isnan(number) || number < 0 || number > static_cast<int>(Span::Kind::memset))
      return false;
    field = static_cast<Field>(static_cast<int>(number));
  } else {
    if (!(std::abs(number) <= std::numeric_limits<Field>::max())) return false;
    field = static_cast<Field>(number);
  }
  return true;
}

template <class Item>
bool unpack(const std::vector<double>& numbers, std::size_t count, const std::vector<Name>& names,
            std::vector<Item>& items) {
  bool is_sound = true;
  items.resize(count);
  for (std::size_t row = 0; row < count; ++row) {
    columns(items[row], [&](auto&... fields) {
      std::size_t column = 0;
      ((is_sound &= read_field(numbers[column++ * count + row], names, fields)), ...);
    });
  }
  return is_sound;
}

}  // namespace

PackedTimeline PackedTimeline::of(Chart& chart) {
  PackedTimeline packed{static_cast<int>(chart.spans.size()), static_cast<int>(chart.calls.size())};
  Packer packer(packed.names);
  packed.spans = packer.pack(std::exchange(chart.spans, {}), span_columns);
  packed.calls = packer.pack(std::exchange(chart.calls, {}), call_columns);
  return packed;
}

bool PackedTimeline::unpack_into(Chart& chart) const {
  const std::vector<Name> known(names.begin(), names.end());
  return spans.size() == span_count * span_columns && calls.size() == call_count * call_columns &&
         unpack(spans, span_count, known, chart.spans) &&
         unpack(calls, call_count, known, chart.calls);
}

}  // namespace warpscope::codec
