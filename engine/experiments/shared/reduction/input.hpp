#pragma once

#include <cmath>

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::reduction {

inline constexpr double element = 1.23;

// The input on the host, and its exact sum.
template <class Real>
class Input {
 public:
  Input(const Context& context, std::size_t count)
      : context_(context), values_(context.hardware(), Memory::pageable, count) {}

  const Buffer<Real>& values() const { return values_; }

  // Odd numbers from −7 to 7. Their sums stay small, so they are exact in any order, and an element
  // that is lost or counted twice shows.
  void fill_with_whole_numbers() {
    std::atomic<std::int64_t> total = 0;
    parallel_ranges(values_.size(), context_.stop_token(), [&](std::size_t begin, std::size_t end) {
      std::int64_t sum = 0;
      for (auto index = begin; index < end; ++index) {
        const auto mixed = (index + 1) * 0x9E3779B97F4A7C15;
        const int value =
            2 * static_cast<int>((mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9 >> 61) - 7;
        values_.data()[index] = static_cast<Real>(value);
        sum += value;
      }
      total += sum;
    });
    exact_ = static_cast<long double>(total);
    is_whole_ = true;
  }

  void fill_as_the_book() {
    course::for_each_index(context_, values_.size(), [this](std::size_t index) {
      values_.data()[index] = static_cast<Real>(element);
    });
    exact_ = static_cast<long double>(values_.size()) * static_cast<Real>(element);
    is_whole_ = false;
  }

  double exact() const { return static_cast<double>(exact_); }
  double error_of(Real sum) const { return static_cast<double>(std::abs((sum - exact_) / exact_)); }
  // Of 1.23s a sum may lose what so many roundings can.
  bool accepts(Real sum) const {
    return is_whole_
               ? sum == exact_
               : error_of(sum) <= std::min(1.0, static_cast<double>(values_.size()) * half_unit);
  }
  // A number that is rounded correctly has all that the type can hold.
  double digits_of(Real sum) const {
    return std::max(0.0, -std::log10(std::max(error_of(sum), half_unit)));
  }

  Real sum_in_order(std::size_t begin, std::size_t end) const {
    Real sum = 0;
    for (auto index = begin; index < end; ++index) sum += values_.data()[index];
    return sum;
  }

  // `result` holds the last sum.
  Variant on_host(const Text& name, Real& result, const std::function<Real()>& sum) const {
    return {in_english(name), [&result] { result = NAN; },
            course::timed_on_host([&result, sum] { result = sum(); }),
            [this, &result] { return accepts(result); }};
  }

 private:
  static constexpr double half_unit = std::numeric_limits<Real>::epsilon() / 2;
  const Context& context_;
  Buffer<Real> values_;
  long double exact_ = 0;
  bool is_whole_ = false;
};

}  // namespace warpscope::experiments::reduction
