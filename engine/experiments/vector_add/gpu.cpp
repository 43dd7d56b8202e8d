#include "engine/experiments/shared/gpu_vectors.hpp"

#include "engine/experiments/shared/book.hpp"
#include "engine/experiments/shared/comparison.hpp"
#include "engine/experiments/vector_add/sweep.hpp"
#include "kernels/course/table_add.hpp"

namespace warpscope::experiments::vector_add {
namespace {

template <class Real>
void send_memory_kinds(Context& context, GpuVectors<Real>& gpu) {
  using Add = kernels::TableAdd<Real>;
  const auto count = std::min<std::size_t>(gpu.x.size(), 1 << 24);
  std::vector<Real> table(kernels::table_size);
  for (std::size_t index = 0; index < table.size(); ++index) table[index] = x_at<Real>(3 * index);
  const auto allocated = gpu::uploaded(context.hardware(), table);
  Add::set_tables(table.data());
  gpu::check_launch();
  const Add add{gpu.x.data(), allocated.data(), gpu.z.data(), count};

  std::vector<Bar> bars{{say("Allocated"), Role::kernel},
                        {say("Allocated, by a device function"), Role::kernel},
                        {say("Static"), Role::first},
                        {say("Constant"), Role::second}};
  constexpr std::array functions{"add_allocated_table", "add_by_device_function",
                                 "add_static_table", "add_constant_table"};
  std::vector<Variant> variants;
  for (const auto& bar : bars) {
    const auto kind = static_cast<kernels::TableVariant>(variants.size());
    auto& variant = variants.emplace_back(
        gpu.kernel_alone(count, [&add, kind](cudaStream_t stream) { add.run(kind, stream); }));
    variant.name = in_english(bar.name);
    variant.gpu_bytes = 2.0 * sizeof(Real) * static_cast<double>(count);  // y is not read
    variant.is_right = [&] {
      gpu::copy(gpu.host.z.data(), gpu.z.data(), count);
      return course::holds_for_each_index(context, count, [&](std::size_t index) {
        return gpu.host.z.data()[index] == x_at<Real>(index) + table[index % kernels::table_size];
      });
    };
  }
  const auto times = measure(context, variants, {0.3, 0.9, 1, say("Timing the kinds of memory")});
  for (std::size_t index = 0; index < bars.size(); ++index) {
    bars[index].point = times[index].at(0);
    bars[index].point.function = functions.at(index);
  }
  context.send(bars_chart(
      "memory",
      say("Adding a table of {size} numbers to {count} elements, by where the table is stored",
          {{"size", table.size()}, {"count", count}}),
      say("Memory"), 0, {.label = say("Time"), .unit = "ms"}, bars));
}

void send_book(Context& context, const std::vector<Series>& times) {
  const auto by = [&](double single, double twice) {
    return course::is_double(context) ? twice : single;
  };
  std::vector<std::optional<Point>> measured;
  if (context.number("n") == 1e8)
    measured = {times[0].points.back(), times[1].points.back(), times[3].points.back()};
  context.send(book::beside(say("10⁸ elements"), course::log_axis(say("Time"), "ms"),
                            {times[0].name, times[1].name, times[3].name}, measured,
                            {{say("RTX 2070 laptop"), {by(60, 120), by(3.3, 6.8), by(180, 360)}},
                             {verbatim("V100"), {NAN, by(1.5, 3.0), NAN}},
                             {verbatim("RTX 2080 Ti"), {NAN, by(2.1, 4.3), NAN}},
                             {verbatim("P100"), {NAN, by(2.2, 4.3), NAN}},
                             {verbatim("K40"), {NAN, by(6.5, 13), NAN}}}));
}

void send_metrics(Context& context, const std::vector<Series>& times, double bytes) {
  const auto last = [&](int implementation) {
    return samples_of(times[implementation].points.back());
  };
  const auto best = std::min(last(1), last(2), [](const Samples& one, const Samples& other) {
    return one.median < other.median;
  });
  const auto rate = best.as_bandwidth(bytes);

  context.send(last(0).as_metric("cpu_ms", say("One CPU thread"), "ms", 1));
  context.send(last(1).as_metric("kernel_ms", say("The book's kernel"), "ms"));
  context.send(best.as_metric("best_ms", say("Best kernel"), "ms", 2));
  context.send(last(3).as_metric("with_copies_ms", say("With its copies"), "ms", 3));
  context.send(rate.as_metric("kernel_gbps", say("Bandwidth"), "GB/s", 4));
  const auto share = share_of_peak("pin_rate_percent", rate, context.gpu(), 5);
  context.send(share);
  const std::vector<Argument> values{
      {"gain", Comparison{best, last(0)}.against(say("one CPU thread"))},
      {"peak", against_peak(rate, context.gpu())},
      {"copies", Comparison{last(3), last(0)}.against(say("that thread"))}};
  context.send(headline(
      share.shown.empty()
          ? say("The best kernel {gain}. With the copies to and from the GPU, the add {copies}.",
                values)
          : say("The best kernel {gain}, and {peak}. With the copies to and from the GPU, the add "
                "{copies}.",
                values)));
}

}  // namespace

void run_on_gpu(Context& context) {
  course::with_precision(context, [&]<class Real>(Real) {
    constexpr double bytes_each = 3 * sizeof(Real);
    const auto longest = context.size_that_fits("n", bytes_each, bytes_each);
    GpuVectors<Real> gpu(context, longest);
    const auto times = sweep(context, longest, bytes_each,
                             {{{"cpu", say("One CPU thread"), Role::baseline},
                               "add_on_one_thread",
                               [&](std::size_t count) { return gpu.host.on_one_thread(count); }},
                              {{"kernel", say("Kernel alone"), Role::kernel},
                               "add_vectors",
                               [&](std::size_t count) { return gpu.one_each(count); }},
                              {{"wide", say("Ours, 16 bytes a thread"), Role::first},
                               "add_with_wide_loads",
                               [&](std::size_t count) { return gpu.pack_each(count); }},
                              {{"copies", say("Kernel with copies"), Role::second},
                               "add_with_copies",
                               [&](std::size_t count) { return gpu.with_copies(count); }}});
    context.send(course::metric("first_sum", say("z[0]"), gpu.host.z.data()[0], ""));
    send_metrics(context, times, bytes_each * static_cast<double>(longest));
    send_memory_kinds(context, gpu);
    send_book(context, times);
  });
}

}  // namespace warpscope::experiments::vector_add
