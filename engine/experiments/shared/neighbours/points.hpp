#pragma once

#include "engine/measure/context.hpp"
#include "kernels/course/neighbours.hpp"

namespace warpscope::experiments::neighbours {

inline constexpr std::size_t most_points = 4'000'000;

using Points = std::vector<kernels::Position<double>>;

// A graphene sheet with as many atoms as the book's. Coordinates are in ångströms.
Points graphene();
// Reads two or three coordinates per row. Throws BadInput.
Points read_points(std::istream& input, const std::string& file_name,
                   const std::function<void(double)>& progress);

}  // namespace warpscope::experiments::neighbours
