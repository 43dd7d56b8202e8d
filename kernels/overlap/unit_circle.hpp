#pragma once

#include <cstddef>

struct CUstream_st;

namespace warpscope::kernels {

// What the kernel adds to element `index`. The period is a prime, so a chunk of any usual size gets
// different tags if it lands in the wrong place.
constexpr float index_tag(std::size_t index) { return static_cast<float>(1 + index % 1021); }

// output[i] = input[i] · (sin² i + cos² i) + index_tag(i), for i from `first` on. The term in
// brackets is averaged over `repeats` angles.
void unit_circle(const float* input, float* output, std::size_t first, std::size_t count,
                 int repeats, CUstream_st* stream);

}  // namespace warpscope::kernels
