#pragma once

#include "engine/model/chart.hpp"

namespace warpscope::experiments::libraries {

// Uniform between 0 and 1, or normal with mean 0 and standard deviation 1.
enum class Density : std::uint8_t { uniform, normal };

struct Moments {
  double mean = 0;
  double variance = 0;
};

Moments moments_of(const std::vector<double>& numbers);
// Whether the mean and the variance are within six standard errors of the ideal.
bool could_come_from(Density density, const std::vector<double>& numbers);
Chart histogram_of(Density density, const std::vector<double>& numbers);

}  // namespace warpscope::experiments::libraries
