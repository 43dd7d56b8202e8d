#include <atomic>
#include <map>
#include <mutex>

#include "engine/base/parallel.hpp"
#include "engine/experiments/shared/traced_runs.hpp"
#include "engine/experiments/threads/gpu_workers.hpp"
#include "engine/experiments/threads/report.hpp"
#include "engine/recorder/activity.hpp"
#include "engine/system/host.hpp"
#include "engine/trace/analysis/estimate.hpp"

namespace warpscope::experiments::threads {
namespace {

std::uint32_t input_at(std::size_t index) {
  return static_cast<std::uint32_t>(index) * 0x9E3779B1U;
}

Variant variant_of(Context& context, Workers& workers, const Plan& plan) {
  const auto for_each = [&context, &workers](const auto& visit) {
    parallel_ranges(workers.input.size(), context.stop_token(),
                    [&](std::size_t begin, std::size_t end) {
                      for (auto index = begin; index < end; ++index) visit(index);
                    });
  };
  const auto poison = [&workers, for_each] {
    for_each([&](std::size_t index) {
      workers.output.data()[index] = workers.input.data()[index] = input_at(index);
    });
    for (std::size_t place = 0; place < workers.gpus.size(); ++place) {
      workers.hardware.select(workers.gpus[place].index);
      gpu::check(cudaMemset(workers.on_gpus[place].data(), 0, workers.input.bytes()));
      gpu::check(cudaDeviceSynchronize());
    }
  };
  const auto run = [&workers, plan] {
    const Stopwatch clock;
    workers.run(plan);
    return clock.milliseconds();
  };
  const auto is_right = [&workers, for_each] {
    std::atomic<bool> right = true;
    for_each([&](std::size_t index) {
      if (workers.output.data()[index] != input_at(index) + added_constant) right = false;
    });
    return right.load();
  };
  return {plan.name(), poison, run, is_right, not_limited_by_cache};
}

// CUPTI reports the operating system's thread ids, so map them to our thread numbers.
std::vector<Chart> traced_timelines(Workers& workers, const Report& report, int runs) {
  std::vector<int> ids(report.chosen().threads);
  std::map<int, int> numbers;
  workers.after_step = [&](int thread, Span::Kind, cudaStream_t, std::size_t) {
    ids[thread] = host::thread_id();
  };
  const auto run = [&] {
    workers.run(report.chosen());
    for (int thread = 0; const int id : ids) numbers[id] = thread++;
  };
  std::vector<Chart> timelines;
  for (auto& [spans, calls] : recorder::record_activity(run, runs)) {
    std::erase_if(spans, [&](const Span& span) { return !numbers.contains(span.thread); });
    for (auto& span : spans) span.thread = numbers.at(span.thread);
    timelines.push_back(report.timeline(std::move(spans)));
  }
  workers.after_step = {};
  return timelines;
}

// Events on different GPUs cannot be compared, so each GPU gets its own event for time zero,
// recorded while all are idle.
std::vector<Span> spans_from_events(Workers& workers, const Plan& plan) {
  std::vector<gpu::Event> zeros;
  for (const auto& gpu : workers.gpus) {
    workers.hardware.select(gpu.index);
    zeros.push_back(gpu::record_event(nullptr));
  }
  std::mutex mutex;
  std::vector<Span> spans;
  std::vector<gpu::Event> ends;
  workers.after_step = [&](int thread, Span::Kind kind, cudaStream_t stream, std::size_t bytes) {
    const std::scoped_lock lock(mutex);
    spans.push_back({.kind = kind,
                     .device = workers.gpus[thread % workers.gpus.size()].index,
                     .stream = plan.shares_default_stream ? 0 : thread,
                     .bytes = static_cast<double>(bytes),
                     .thread = thread});
    ends.push_back(gpu::record_event(stream));
  };
  workers.run(plan);
  workers.after_step = {};
  for (std::size_t index = 0; index < spans.size(); ++index)
    spans[index].end =
        gpu::milliseconds_between(zeros[spans[index].thread % zeros.size()], ends[index]);
  trace::estimate_starts(spans, workers.gpus[0].copy_engines);
  return spans;
}

}  // namespace

void run_on_gpu(Context& context) {
  context.hardware().select(context.gpu().index);
  const auto count = context.size_that_fits("size", 2, 2) / sizeof(std::uint32_t);
  const Report report(context);
  context.send(report.timeline({}));
  report.draw({});
  context.progress(0, say("Allocating"));
  Workers workers(context, count, report.plans().back().threads);

  context.progress(0.05, say("Tracing"));
  TracedRuns traced(
      context, variant_of(context, workers, report.chosen()),
      [&](int runs) { return traced_timelines(workers, report, runs); },
      TracedRuns::one_by_one(
          [&] { return report.timeline(spans_from_events(workers, report.chosen())); }));
  context.send(traced.middle());

  std::vector<Variant> variants;
  for (const auto& plan : report.plans()) variants.push_back(variant_of(context, workers, plan));
  const auto times = measure(context, variants,
                             {.seconds = 1.5,
                              .progress_from = 0.1,
                              .stage = say("Timing each thread count"),
                              .after_round = [&](const auto& so_far) { report.draw(so_far); }});
  context.send(traced.nearest_to(report.time_of(report.chosen(), times)));
  report.conclude(times);
}

}  // namespace warpscope::experiments::threads
