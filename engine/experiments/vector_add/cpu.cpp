#include "engine/experiments/shared/comparison.hpp"
#include "engine/experiments/shared/vectors.hpp"
#include "engine/experiments/vector_add/sweep.hpp"
#include "engine/system/host.hpp"

namespace warpscope::experiments::vector_add {

void run_on_cpu(Context& context) {
  course::with_precision(context, [&]<class Real>(Real) {
    constexpr double bytes_each = 3 * sizeof(Real);
    const auto longest = context.size_that_fits("n", bytes_each, 0);
    const Vectors<Real> vectors(context, longest);
    const auto on_all_threads = [&](std::size_t count) {
      return vectors.variant(
          count, course::timed_on_host([&, count] { vectors.add_on_all_threads(count); }));
    };
    const auto times = sweep(
        context, longest, bytes_each,
        {{{"cpu", say("One thread"), Role::baseline},
          "add_on_one_thread",
          [&](std::size_t count) { return vectors.on_one_thread(count); }},
         {{"threads", say("All threads"), Role::first}, "add_on_all_threads", on_all_threads}});

    const auto one = samples_of(times[0].points.back());
    const auto all = samples_of(times[1].points.back());
    const auto rate = all.as_bandwidth(bytes_each * static_cast<double>(longest));
    context.send(one.as_metric("cpu_ms", say("One thread"), "ms", 1));
    context.send(all.as_metric("threads_ms", say("All threads"), "ms", 2));
    context.send(rate.as_metric("host_gbps", say("Bandwidth"), "GB/s", 3));
    context.send(course::metric("first_sum", say("z[0]"), vectors.z.data()[0], "", 4));
    const Comparison gain{all, one, static_cast<double>(host::thread_count())};
    const std::vector<Argument> values{{"count", longest},
                                       {"rate", rate.median, "GB/s"},
                                       {"gain", gain.against(say("using one"))}};
    context.send(headline(
        say("Adding {count} elements on all threads runs at {rate}, and {gain}.", values)));
  });
}

}  // namespace warpscope::experiments::vector_add
