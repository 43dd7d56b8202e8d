#include "engine/experiments/roofline/chart.hpp"
#include "engine/experiments/roofline/gpu_parts.hpp"
#include "engine/experiments/shared/gpu_vectors.hpp"
#include "engine/experiments/shared/md/gpu_simulations.hpp"
#include "engine/experiments/shared/neighbours/gpu_search.hpp"
#include "engine/experiments/shared/reduction/gpu_sums.hpp"

namespace warpscope::experiments::roofline {

std::vector<Point> measure_course_kernels(Context& context) {
  constexpr std::size_t count = 1 << 26;
  const auto effort = [](std::size_t part) {
    return course::part_of(part, 4, {0.5, 0.7}, 0.05, say("Timing the course's kernels"));
  };
  std::vector<Point> points;
  {
    GpuVectors<float> add(context, count);
    points.push_back(
        point_of({count, 12.0 * count, measure(context, {add.one_each(count)}, effort(0))[0]},
                 say("Vector add")));
  }
  {
    reduction::Input<float> input(context, count);
    input.fill_with_whole_numbers();
    reduction::GpuSums<float> sums(context, input, kernels::book_block);
    sums.upload();
    const auto times =
        measure(context,
                {sums.kernels_alone(kernels::ReductionVariant::static_shared, "tree"),
                 sums.kernels_alone(kernels::ReductionVariant::two_passes, "two passes")},
                effort(1));
    points.push_back(point_of({count, 4.0 * count, times[0]}, say("Sum, variant 2")));
    points.push_back(point_of({count, 4.0 * count, times[1]}, say("Sum, variant 8")));
  }
  points.push_back(point_of(md::force_work(context, effort(2)), say("Argon's forces")));
  points.push_back(
      point_of(neighbours::all_pairs_work(context, effort(3)), say("Neighbours, all pairs")));
  return points;
}

}  // namespace warpscope::experiments::roofline
