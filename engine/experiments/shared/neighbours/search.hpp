#pragma once

#include "engine/experiments/shared/course.hpp"
#include "engine/experiments/shared/neighbours/points.hpp"

namespace warpscope::experiments::neighbours {

inline constexpr int most_neighbours = 4096;

struct Lists {
  int capacity = 0;
  bool is_slot_major = false;
  std::vector<int> counts;  // these can exceed the capacity
  std::vector<int> entries;

  // Each list's length followed by its sorted entries, so that lists with the same members compare
  // equal. Empty if any list overflowed.
  std::vector<int> as_sets() const;
};

// The points in one precision, shifted so that they start at the origin. Far from the origin, a
// float would have too few digits left to resolve their distances.
template <class Real>
class Problem {
 public:
  // Throws BadInput if the points are too far apart for the cut-off.
  Problem(Context& context, const Points& given, double cutoff);

  int count() const { return static_cast<int>(points.size()); }
  // Each throws BadInput as soon as a point has more than `most_neighbours` neighbours.
  void search_all_pairs(Lists& lists) const;
  void search_cells(Lists& lists) const;
  // Checks a sample of the counts by brute force, against every other point.
  bool spot_check(const Lists& lists) const;

  std::vector<kernels::Position<Real>> points;
  Real cutoff_squared;
  kernels::CellTable table;

 private:
  bool are_near(int one, int other) const {
    return kernels::squared_distance(points[one], points[other]) < cutoff_squared;
  }

  Context& context_;
};

struct Implementation {
  std::string id;
  Text name;
  Role role = Role::first;
  std::string function;  // the kernel or CPU function that does the search
  Variant variant;
};

}  // namespace warpscope::experiments::neighbours
