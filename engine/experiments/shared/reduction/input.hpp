#pragma once

#include <cmath>

#include "engine/experiments/shared/course.hpp"
#include "engine/experiments/shared/reduction/expected_sums.hpp"

namespace warpscope::experiments::reduction {

// The input on the host, and its exact sum.
template <class Real>
class Input {
 public:
  Input(const Context& context, std::size_t count)
      : context_(context), values_(context.hardware(), Memory::pageable, count) {}

  const Buffer<Real>& values() const { return values_; }

  // Odd numbers from −7 to 7. Their sums stay small, so they are exact in any order, and an element
  // that is lost or counted twice changes the result.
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

  // Every element is 1.23, as in the book.
  void fill_as_the_book() {
    course::for_each_index(context_, values_.size(), [this](std::size_t index) {
      values_.data()[index] = static_cast<Real>(element);
    });
    exact_ = static_cast<long double>(values_.size()) * static_cast<Real>(element);
    is_whole_ = false;
  }

  double exact() const { return static_cast<double>(exact_); }
  double error_of(Real sum) const { return static_cast<double>(std::abs((sum - exact_) / exact_)); }
  ExpectedSums<Real> expected() const { return {values_.size()}; }
  // Whole numbers must sum exactly. A sum of 1.23s must be one that its implementation can give.
  bool accepts(Real sum, const Range& expected_sums) const {
    return is_whole_ ? sum == exact_ : lies_in(expected_sums, sum);
  }
  // A correctly rounded sum counts as having all the digits that its type can hold.
  double digits_of(Real sum) const {
    return std::max(0.0, -std::log10(std::max(error_of(sum), half_unit)));
  }

  // `result` holds the last sum.
  Variant on_host(const Text& name, Real& result, const Range& expected_sums,
                  const std::function<Real()>& sum) const {
    return {in_english(name), [&result] { result = NAN; },
            course::timed_on_host([&result, sum] { result = sum(); }),
            [this, &result, expected_sums] { return accepts(result, expected_sums); }};
  }

 private:
  static constexpr double half_unit = std::numeric_limits<Real>::epsilon() / 2;
  const Context& context_;
  Buffer<Real> values_;
  long double exact_ = 0;
  bool is_whole_ = false;
};

}  // namespace warpscope::experiments::reduction
