#include "engine/experiments/reduction/cpu_sums.hpp"
#include "engine/experiments/reduction/sums.hpp"
#include "engine/experiments/shared/book.hpp"
#include "engine/experiments/shared/comparison.hpp"
#include "engine/experiments/shared/reduction/gpu_sums.hpp"

namespace warpscope::experiments::reduction {
namespace {

constexpr std::size_t book_variants = 10;  // with the CPU's loop

// The CPU's loop, and then one for each ReductionVariant.
std::vector<Result> named_results() {
  return {{say("0 CPU loop"), Role::baseline, "sum_in_order"},
          {say("1 Global tree"), Role::second, "sum_in_global_memory"},
          {say("2 Static shared"), Role::second, "sum_in_static_shared"},
          {say("3 Dynamic shared"), Role::second, "sum_in_dynamic_shared"},
          {say("4 Atomic"), Role::second, "sum_with_atomic_add"},
          {say("5 Warp barriers"), Role::second, "sum_with_syncwarp"},
          {say("6 Shuffle"), Role::second, "sum_with_shuffle"},
          {say("7 Groups"), Role::second, "sum_with_groups"},
          {say("8 Two passes"), Role::kernel, "sum_with_grid_stride"},
          {say("9 Static scratch"), Role::kernel, "sum_with_static_scratch"},
          {say("Ours"), Role::first, "sum_with_wide_loads"},
          {say("CUB"), Role::fourth, "sum_with_cub"}};
}

void send_book(Context& context, const std::vector<Result>& results) {
  std::vector<Text> names;
  std::vector<std::optional<Point>> measured;
  for (std::size_t index = 0; index < book_variants; ++index) {
    names.push_back(results[index].name);
    if (context.number("n") == 1e8 && context.integer("block") == 128 &&
        !course::is_double(context))
      measured.emplace_back(results[index].marked(results[index].call.at(0)));
  }
  context.send(book::beside(
      say("The whole call, for 10⁸ floats"), course::log_axis(say("Time"), "ms"), names, measured,
      {{say("RTX 2070 laptop"), {100, 5.8, 5.8, 5.8, 3.8, 3.4, 2.8, 2.8, 2.0, 1.5}}}));
}

void send_metrics(Context& context, const std::vector<Result>& results) {
  const auto kernel_of = [](const Result& result) { return result.kernel.value_or(result.call); };
  // The kernels before this one leave part of the sum to the host, so their times flatter them.
  constexpr int first_whole_sum = 1 + static_cast<int>(kernels::ReductionVariant::atomic);
  const auto& best =
      *std::ranges::min_element(results.begin() + first_whole_sum, results.end() - 1, {},
                                [&](const Result& result) { return kernel_of(result).median; });
  const auto cub = kernel_of(results.back());
  context.send(kernel_of(best).as_metric("best_ms", say("Our fastest"), "ms", 3));
  context.send(cub.as_metric("cub_ms", say("CUB"), "ms", 4));
  context.send(course::metric("best_digits", say("Correct digits"), best.digits, "", 5));
  context.send(course::metric("best_sum", say("Its sum"), best.sum, ""));
  for (std::size_t index = 1; index < book_variants; ++index)
    context.send(course::metric("rung_" + std::to_string(index) + "_sum", results[index].name,
                                results[index].sum, ""));
  context.send(headline(
      say("The CPU's loop gets {loop} digits of the sum right, and the first GPU variant gets "
          "{tree}. Our fastest kernel gets {digits}, and {speed}.",
          {{"loop", std::floor(results[0].digits)},
           {"tree", std::floor(results[1].digits)},
           {"digits", std::floor(best.digits)},
           {"speed", Comparison{kernel_of(best), cub}.against(say("CUB"))}})));
}

template <class Real>
void compare_variants(Context& context) {
  const auto count = context.size_that_fits("n", sizeof(Real), 2.1 * sizeof(Real));
  Input<Real> input(context, count);
  GpuSums<Real> on_gpu(context, input, context.integer("block"));
  auto results = named_results();
  std::vector<Real> sums(results.size());
  const auto loop = input.on_host(results[0].name, sums[0], input.expected().of_loop(),
                                  [&] { return sum_in_order(input.values().data(), count); });
  std::vector<Variant> alone;
  std::vector<Variant> calls;
  for (std::size_t index = 1; index < results.size(); ++index) {
    const auto variant = static_cast<ReductionVariant>(index - 1);
    alone.push_back(on_gpu.kernels_alone(variant, in_english(results[index].name)));
    calls.push_back(on_gpu.whole_call(variant, in_english(results[index].name), sums[index]));
  }

  context.progress(0.05, say("Checking every variant on whole numbers"));
  input.fill_with_whole_numbers();
  on_gpu.upload();
  verify(context, loop);
  for (const auto& call : calls) verify(context, call);
  input.fill_as_the_book();
  on_gpu.upload();

  const auto kernel_times = measure(context, alone, {0.5, 0.2, 0.5, say("Timing the kernels")});
  const auto call_times = measure(context, calls, {0.7, 0.5, 0.8, say("Timing the whole calls")});
  results[0].call = measure(context, {loop}, {0.2, 0.8, 1, results[0].name})[0];
  for (std::size_t index = 0; index < results.size(); ++index) {
    results[index].sum = sums[index];
    results[index].digits = input.digits_of(sums[index]);
    if (index == 0) continue;
    results[index].kernel = kernel_times[index - 1];
    results[index].call = call_times[index - 1];
  }
  send_results(context, results, input.exact());
  send_metrics(context, results);
  send_book(context, results);
}

}  // namespace

void run_on_gpu(Context& context) {
  course::with_precision(context, [&]<class Real>(Real) { compare_variants<Real>(context); });
}

}  // namespace warpscope::experiments::reduction
