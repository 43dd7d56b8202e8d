#pragma once

#include "engine/experiments/shared/course.hpp"
#include "engine/experiments/shared/neighbours/points.hpp"

namespace warpscope::experiments::neighbours {

inline constexpr int most_neighbours = 4096;

struct Lists {
  int capacity = 0;
  bool is_slot_major = false;
  std::vector<int> counts;  // which may pass the capacity
  std::vector<int> entries;

  // Every list sorted, after its length, so that equal sets compare equal. Empty if one is full.
  std::vector<int> as_sets() const;
};

// The points in one precision, moved so that they start at the origin: far from it a float would
// have no digits left for their distances.
template <class Real>
class Problem {
 public:
  // Throws BadInput if the points are too far apart for the cut-off.
  Problem(Context& context, const Points& given, double cutoff);

  int count() const { return static_cast<int>(points.size()); }
  // Each throws BadInput as soon as a point has more neighbours than any list could take.
  void search_all_pairs(Lists& lists) const;
  void search_cells(Lists& lists) const;
  // Whether a sample of the counts is what testing every point gives.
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
  Variant variant;
};

}  // namespace warpscope::experiments::neighbours
