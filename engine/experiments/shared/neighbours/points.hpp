#pragma once

#include "engine/measure/context.hpp"
#include "kernels/course/neighbours.hpp"

namespace warpscope::experiments::neighbours {

inline constexpr std::size_t most_points = 4'000'000;

using Points = std::vector<kernels::Position<double>>;

// As many atoms as the book's sheet, in ångströms.
Points graphene();
// Two or three numbers to a row. Throws BadInput.
Points read_points(std::istream& input, const std::string& file_name,
                   const std::function<void(double)>& progress);

}  // namespace warpscope::experiments::neighbours
