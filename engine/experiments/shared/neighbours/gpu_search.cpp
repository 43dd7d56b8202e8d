#include "engine/experiments/shared/neighbours/gpu_search.hpp"

namespace warpscope::experiments::neighbours {

course::Work all_pairs_work(Context& context, const Effort& effort) {
  const Problem<float> problem(context, graphene(), 1.9);
  constexpr int capacity = 3;
  Lists answer{capacity, false, std::vector<int>(problem.count()),
               std::vector<int>(problem.points.size() * capacity)};
  problem.search_cells(answer);
  GpuSearch<float> gpu(context, problem, capacity,
                       [&](const Lists& lists) { return lists.as_sets() == answer.as_sets(); });
  // A distance is three differences, three squares and two sums.
  const double count = problem.count();
  return {8 * count * count, count * (sizeof(problem.points[0]) + (1 + capacity) * sizeof(int)),
          measure(context, {gpu.without_atomics().variant}, effort)[0]};
}

}  // namespace warpscope::experiments::neighbours
