#include "engine/experiments/shared/neighbours/search.hpp"

#include "engine/base/errors.hpp"

namespace warpscope::experiments::neighbours {
namespace {

void append(Lists& lists, int point, int neighbour) {
  const int slot = lists.counts[point]++;
  if (slot < lists.capacity)
    lists.entries[static_cast<std::size_t>(point) * lists.capacity + slot] = neighbour;
  if (slot < most_neighbours) return;
  throw BadInput(
      say("A list is full: point {point} has more than {limit} neighbours, which is the limit. "
          "Lower the cut-off.",
          {{"point", point + 1}, {"limit", most_neighbours}}));
}

// Grows the table along the axis where the most cells share a slot, until there are as many slots
// as points, or no cells share one.
std::array<int, 3> slots_for(const std::array<double, 3>& cells, std::size_t count) {
  std::array<int, 3> slots{1, 1, 1};
  std::array<double, 3> sharing = cells;
  for (std::size_t size = 1; size < count && std::ranges::max(sharing) > 1;) {
    const auto axis = std::ranges::max_element(sharing) - sharing.begin();
    const int factor = slots.at(axis) == 1 ? 4 : 2;
    slots.at(axis) *= factor;
    sharing.at(axis) /= factor;
    size *= factor;
  }
  return slots;
}

}  // namespace

std::vector<int> Lists::as_sets() const {
  std::vector<int> sets;
  for (std::size_t point = 0; point < counts.size(); ++point) {
    if (counts[point] < 0 || counts[point] > capacity) return {};
    sets.push_back(counts[point]);
    for (int slot = 0; slot < counts[point]; ++slot)
      sets.push_back(
          entries[is_slot_major ? slot * counts.size() + point : point * capacity + slot]);
    std::sort(sets.end() - counts[point], sets.end());
  }
  return sets;
}

template <class Real>
Problem<Real>::Problem(Context& context, const Points& given, double cutoff)
    : cutoff_squared(static_cast<Real>(cutoff * cutoff)), table{1.001 * cutoff}, context_(context) {
  using Place = kernels::Position<double>;
  std::array<double, 3> low{};
  std::array<double, 3> cells{};
  for (std::size_t axis = 0; const auto coordinate : {&Place::x, &Place::y, &Place::z}) {
    const auto [first, last] = std::ranges::minmax(given, {}, coordinate);
    low.at(axis) = first.*coordinate;
    cells.at(axis++) = (last.*coordinate - first.*coordinate) / table.side;
  }
  if (!(std::ranges::max(cells) < 0.01 / std::numeric_limits<Real>::epsilon())) {
    throw BadInput(sizeof(Real) == 4
                       ? say("The points are too far apart for a float to resolve this cut-off. "
                             "Use --precision fp64.")
                       : say("The points are too far apart for a double to resolve this cut-off."));
  }
  table.slots = slots_for(cells, given.size());
  points.reserve(given.size());
  for (const auto& [x, y, z] : given)
    points.push_back({static_cast<Real>(x - low[0]), static_cast<Real>(y - low[1]),
                      static_cast<Real>(z - low[2])});
}

template <class Real>
void Problem<Real>::search_all_pairs(Lists& lists) const {
  std::ranges::fill(lists.counts, 0);
  for (int point = 0; point < count(); ++point) {
    context_.checkpoint();
    for (int other = point + 1; other < count(); ++other) {
      if (!are_near(point, other)) continue;
      append(lists, point, other);
      append(lists, other, point);
    }
  }
}

// Each point is tested against the earlier points in the surrounding cells, and is then added to
// its own cell. So each pair is tested once.
template <class Real>
void Problem<Real>::search_cells(Lists& lists) const {
  std::ranges::fill(lists.counts, 0);
  std::vector<int> first(table.size(), -1);
  std::vector<int> next(points.size());
  for (int point = 0; point < count(); ++point) {
    if (point % 256 == 0) context_.checkpoint();
    for (int step = 0; step < table.slots_around(); ++step) {
      for (int other = first[table.slot_near(points[point], step)]; other >= 0;
           other = next[other]) {
        if (!are_near(point, other)) continue;
        append(lists, point, other);
        append(lists, other, point);
      }
    }
    next[point] = std::exchange(first[table.slot_of(points[point])], point);
  }
}

template <class Real>
bool Problem<Real>::spot_check(const Lists& lists) const {
  for (int point = 0; point < count(); point += count() / 64 + 1) {
    int found = 0;
    for (int other = 0; other < count(); ++other) found += other != point && are_near(point, other);
    if (found != lists.counts[point]) return false;
  }
  return true;
}

template class Problem<float>;
template class Problem<double>;

}  // namespace warpscope::experiments::neighbours
