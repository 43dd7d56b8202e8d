#pragma once

#include "engine/measure/context.hpp"
#include "kernels/course/neighbours.hpp"

namespace warpscope::experiments::neighbours {

inline constexpr std::size_t most_points = 4'000'000;

using Points = std::vector<kernels::Position<double>>;

// A graphene sheet with as many atoms as the book's. Coordinates are in ångströms.
Points graphene();

struct PointsFile {
  Points points;
  std::vector<Note> notes;  // on what was read and what was left out
};

// Reads a table, or the first frame of an XYZ file. Throws BadInput.
PointsFile read_points(std::istream& input, const std::string& file_name,
                       const std::function<void(double)>& progress);

}  // namespace warpscope::experiments::neighbours
