#include <array>

#include "engine/experiments/reduction/cpu_sums.hpp"
#include "engine/experiments/reduction/sums.hpp"

namespace warpscope::experiments::reduction {

void run_on_cpu(Context& context) {
  course::with_precision(context, [&]<class Real>(Real) {
    const auto count = context.size_that_fits("n", sizeof(Real), 0);
    Input<Real> input(context, count);
    std::vector<Result> results{{say("0 CPU loop"), Role::baseline, "sum_in_order"},
                                {say("A tree, on one thread"), Role::kernel, "sum_as_tree"},
                                {say("In double, on all threads"), Role::first, "sum_in_double"}};
    std::array<Real, 3> sums{};
    const Real* values = input.values().data();
    const auto expected = input.expected();
    const std::vector variants{
        input.on_host(results[0].name, sums[0], expected.of_loop(),
                      [&] { return sum_in_order(values, count); }),
        input.on_host(results[1].name, sums[1], expected_of_tree(expected),
                      [&] { return sum_as_tree(values, count); }),
        input.on_host(results[2].name, sums[2], expected_in_double(expected),
                      [&] { return sum_in_double(values, count, context.stop_token()); })};
    input.fill_with_whole_numbers();
    for (const auto& variant : variants) verify(context, variant);
    input.fill_as_the_book();
    const auto times = measure(context, variants, {0.6, 0.3, 1, say("Timing the variants")});
    for (std::size_t index = 0; auto& result : results) {
      result.sum = sums.at(index);
      result.digits = input.digits_of(sums.at(index));
      result.call = times[index++];
    }
    send_results(context, results, input.exact());

    const auto best =
        std::ranges::min(results, {}, [](const Result& result) { return result.call.median; });
    context.send(best.call.as_metric("best_ms", say("Fastest"), "ms", 3));
    context.send(course::metric("best_digits", say("Its correct digits"), best.digits, "", 4));
    context.send(headline(
        say("A plain loop gets {loop} digits of the sum right. Adding the same numbers as a tree "
            "gets {tree} right.",
            {{"loop", std::floor(results[0].digits)}, {"tree", std::floor(results[1].digits)}})));
  });
}

}  // namespace warpscope::experiments::reduction
