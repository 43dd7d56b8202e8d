#pragma once

#include <cstdint>

// What SP2 does between its squares. Both matrices are n × n and row-major, and the kernels go to
// the default stream.
namespace warpscope::kernels {

struct SquareSums {
  double trace = 0;
  double trace_of_square = 0;
  double squared_distance = 0;  // ‖X² − X‖²
};

template <class Number>
void sum_up(const Number* x, const Number* square, int n, std::int64_t leading, SquareSums* sums);

// X = 2X − X²
template <class Number>
void step_upwards(Number* x, const Number* square, int n, std::int64_t leading);

}  // namespace warpscope::kernels
