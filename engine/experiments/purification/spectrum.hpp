#pragma once

#include "engine/matrix/probes.hpp"

namespace warpscope::experiments::purification {

inline constexpr std::size_t probe_count = 8;
using Vectors = matrix::Probes<probe_count>;

// A part of a vector's squared length, and the energy of the eigenvectors that make up that part.
struct Level {
  double energy = 0;
  double weight = 0;
  // A level stands for eigenvalues on both sides of it. They lie between these two.
  double lowest = 0;
  double highest = 0;
};

// How the vectors are spread over the eigenvalues of H − shift, on average, by the Lanczos method.
std::vector<Level> spectrum_of(Vectors vectors, const matrix::Matrix& h, double shift, int steps,
                               const std::stop_token& stop);

}  // namespace warpscope::experiments::purification
