#pragma once

#include <cmath>

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments {

// The book's 1.23 and 2.34 at first, and then values that would show a wrong index.
template <class Real>
Real x_at(std::size_t index) {
  return static_cast<Real>(1.23) + static_cast<Real>(static_cast<int>(index % 65536));
}
template <class Real>
Real y_at(std::size_t index) {
  return static_cast<Real>(2.34) + static_cast<Real>(static_cast<int>(index / 2048));
}

// Three vectors that the host can reach.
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

  void add(std::size_t begin, std::size_t end) const {
    const Real* one = x.data();
    const Real* other = y.data();
    Real* sum = z.data();
#pragma omp simd
    for (auto index = begin; index < end; ++index) sum[index] = one[index] + other[index];
  }

  Variant variant(std::size_t count, std::function<double()> run) const {
    return {"vector add", [this, count] { poison(count); }, std::move(run),
            [this, count] { return is_right(count); }};
  }

  Variant on_one_thread(std::size_t count) const {
    return variant(count, course::timed_on_host([this, count] { add(0, count); },
                                                static_cast<int>(1 + 100'000 / count)));
  }
};

}  // namespace warpscope::experiments
