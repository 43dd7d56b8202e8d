#include <array>
#include <numeric>

#include "engine/experiments/reduction/sums.hpp"

namespace warpscope::experiments::reduction {
namespace {

template <class Real>
Real sum_as_tree(const Input<Real>& input, std::size_t begin, std::size_t end) {
  if (end - begin <= 32) return input.sum_in_order(begin, end);
  const auto middle = std::midpoint(begin, end);
  return sum_as_tree(input, begin, middle) + sum_as_tree(input, middle, end);
}

template <class Real>
Real sum_in_double(const Context& context, const Buffer<Real>& values) {
  constexpr std::size_t piece = 1 << 16;
  std::vector<double> sums((values.size() + piece - 1) / piece);
  parallel_for(std::ssize(sums), context.stop_token(), [&](int index) {
    const Real* first = values.data() + index * piece;
    sums[index] =
        std::transform_reduce(first, first + std::min(piece, values.size() - index * piece), 0.0,
                              std::plus(), [](Real value) -> double { return value; });
  });
  return static_cast<Real>(std::reduce(sums.begin(), sums.end()));
}

}  // namespace

void run_on_cpu(Context& context) {
  course::with_precision(context, [&]<class Real>(Real) {
    const auto count = context.size_that_fits("n", sizeof(Real), 0);
    Input<Real> input(context, count);
    std::vector<Result> results{{say("0 CPU loop"), Role::baseline},
                                {say("A tree, on one thread"), Role::kernel},
                                {say("In double, on all threads"), Role::first}};
    std::array<Real, 3> sums{};
    const std::vector variants{
        input.on_host(results[0].name, sums[0], [&] { return input.sum_in_order(0, count); }),
        input.on_host(results[1].name, sums[1], [&] { return sum_as_tree(input, 0, count); }),
        input.on_host(results[2].name, sums[2],
                      [&] { return sum_in_double(context, input.values()); })};
    input.fill_with_whole_numbers();
    for (const auto& variant : variants) verify(context, variant);
    input.fill_as_the_book();
    const auto times = measure(context, variants, {0.6, 0.3, 1, say("Timing every way in turn")});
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
        say("One long loop gets {loop} digits right. A tree gets {tree}, from as many "
            "additions in another order.",
            {{"loop", std::floor(results[0].digits)}, {"tree", std::floor(results[1].digits)}})));
  });
}

}  // namespace warpscope::experiments::reduction
