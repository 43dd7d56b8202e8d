#pragma once

#include <cmath>

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments {

// Element 0 has the book's 1.23 and 2.34. The others depend on their index, so that a wrong index
// gives a wrong sum.
template <class Real>
Real x_at(std::size_t index) {
  return static_cast<Real>(1.23) + static_cast<Real>(static_cast<int>(index % 65536));
}
template <class Real>
Real y_at(std::size_t index) {
  return static_cast<Real>(2.34) + static_cast<Real>(static_cast<int>(index / 2048));
}

// The three vectors of z = x + y, in memory that the host can access.
template <class Real>
struct Vectors {
  const Context& context;
  Buffer<Real> x;
  Buffer<Real> y;
  Buffer<Real> z;

  Vectors(const Context& run, std::size_t count, Memory memory = Memory::pageable)
      : context(run),
        x(run.hardware(), memory, count),
        y(run.hardware(), memory, count),
        z(run.hardware(), memory, count) {
    fill();
  }

  void fill() const {
    course::for_each_index(context, x.size(), [this](std::size_t index) {
      x.data()[index] = x_at<Real>(index);
      y.data()[index] = y_at<Real>(index);
    });
  }

  void poison(std::size_t count) const {
    course::for_each_index(context, count, [this](std::size_t index) { z.data()[index] = NAN; });
  }

  bool is_right(std::size_t count) const {
    return course::holds_for_each_index(context, count, [this](std::size_t index) {
      return z.data()[index] == x_at<Real>(index) + y_at<Real>(index);
    });
  }

  // The CPU's loop, on one thread. The pragma tells the compiler that the
  // iterations are independent, so that it can use SIMD instructions.
  void add_on_one_thread(std::size_t begin, std::size_t end) const {
    const Real* a = x.data();
    const Real* b = y.data();
    Real* sum = z.data();
#pragma omp simd
    for (auto i = begin; i < end; ++i) sum[i] = a[i] + b[i];
  }

  // The same loop, with the elements shared among all CPU threads in ranges.
  // The threads also share the memory's bandwidth, which limits the gain.
  void add_on_all_threads(std::size_t count) const {
    const auto add_range = [this](std::size_t begin, std::size_t end) {
      add_on_one_thread(begin, end);
    };
    parallel_ranges(count, context.stop_token(), add_range);
  }

  Variant variant(std::size_t count, std::function<double()> run) const {
    return {"vector add", [this, count] { poison(count); }, std::move(run),
            [this, count] { return is_right(count); }, not_limited_by_cache};
  }

  Variant on_one_thread(std::size_t count) const {
    return variant(count, course::timed_on_host([this, count] { add_on_one_thread(0, count); },
                                                static_cast<int>(1 + 100'000 / count)));
  }
};

}  // namespace warpscope::experiments
