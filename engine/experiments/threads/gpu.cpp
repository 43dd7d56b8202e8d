#include <atomic>
#include <mutex>

#include "engine/core/host.hpp"
#include "engine/experiments/threads/gpu_crew.hpp"
#include "engine/experiments/threads/report.hpp"
#include "engine/gpu/trace.hpp"
#include "engine/schedule/estimate.hpp"
#include "engine/spamm/parallel.hpp"

namespace warpscope::experiments::threads {
namespace {

std::uint32_t input_at(std::size_t index) {
  return static_cast<std::uint32_t>(index) * 0x9E3779B1U;
}

Variant variant_of(Context& context, Crew& crew, const Plan& plan) {
  const auto for_each = [&context, &crew](const auto& visit) {
    spamm::parallel_ranges(crew.input.size(), context.stop_token(),
                           [&](std::size_t begin, std::size_t end) {
                             for (auto index = begin; index < end; ++index) visit(index);
                           });
  };
  const auto poison = [&crew, for_each] {
    for_each([&](std::size_t index) {
      crew.output.data()[index] = crew.input.data()[index] = input_at(index);
    });
    for (std::size_t place = 0; place < crew.cards.size(); ++place) {
      crew.hardware.select(crew.cards[place].index);
      gpu::check(cudaMemset(crew.on_cards[place].data(), 0, crew.input.bytes()));
      gpu::check(cudaDeviceSynchronize());
    }
  };
  const auto run = [&crew, plan] {
    const Stopwatch clock;
    crew.run(plan);
    return clock.milliseconds();
  };
  const auto is_right = [&crew, for_each] {
    std::atomic<bool> right = true;
    for_each([&](std::size_t index) {
      if (crew.output.data()[index] != input_at(index) + added_constant) right = false;
    });
    return right.load();
  };
  return {plan.name(), poison, run, is_right};
}

// CUPTI knows threads by the system's ids.
std::vector<Span> traced_spans(Crew& crew, const Plan& plan) {
  std::vector<int> ids(plan.threads);
  crew.after_step = [&](int thread, Span::Kind, cudaStream_t, std::size_t) {
    ids[thread] = host::thread_id();
  };
  auto spans = gpu::trace([&] { crew.run(plan); }).spans;
  for (auto& span : spans)
    span.thread = static_cast<int>(std::ranges::find(ids, span.thread) - ids.begin());
  std::erase_if(spans, [&](const Span& span) { return span.thread == plan.threads; });
  return spans;
}

// Events of two cards cannot be compared, so each has its own zero, and all are idle then.
std::vector<Span> spans_from_events(Crew& crew, const Plan& plan) {
  std::vector<gpu::Event> zeros;
  for (const auto& card : crew.cards) {
    crew.hardware.select(card.index);
    zeros.push_back(gpu::record_event(nullptr));
  }
  std::mutex mutex;
  std::vector<Span> spans;
  std::vector<gpu::Event> ends;
  crew.after_step = [&](int thread, Span::Kind kind, cudaStream_t stream, std::size_t bytes) {
    const std::scoped_lock lock(mutex);
    spans.push_back({.kind = kind,
                     .device = crew.cards[thread % crew.cards.size()].index,
                     .stream = plan.shares_default_stream ? 0 : thread,
                     .bytes = static_cast<double>(bytes),
                     .thread = thread});
    ends.push_back(gpu::record_event(stream));
  };
  crew.run(plan);
  for (std::size_t index = 0; index < spans.size(); ++index)
    spans[index].end =
        gpu::milliseconds_between(zeros[spans[index].thread % zeros.size()], ends[index]);
  schedule::estimate_starts(spans, crew.cards[0].copy_engines);
  return spans;
}

}  // namespace

void run_on_gpu(Context& context) {
  context.hardware().select(context.card().index);
  const auto count = context.size_that_fits("size", 2, 2) / sizeof(std::uint32_t);
  const Report report(context);
  context.send(report.timeline({}));
  report.draw({});
  context.progress(0, say("Allocating"));
  Crew crew(context, count, report.plans().back().threads);

  // The run that is drawn is checked like those that are timed.
  context.progress(0.05, say("Tracing"));
  auto drawn = variant_of(context, crew, report.chosen());
  drawn.run();
  Chart timeline;
  drawn.run = [&] {
    timeline = gpu::traced_or_estimated(
        context, [&] { return report.timeline(traced_spans(crew, report.chosen())); },
        [&] { return report.timeline(spans_from_events(crew, report.chosen())); });
    return 0.0;
  };
  verify(context, drawn);
  crew.after_step = {};
  context.send(std::move(timeline));

  std::vector<Variant> variants;
  for (const auto& plan : report.plans()) variants.push_back(variant_of(context, crew, plan));
  report.conclude(measure(context, variants,
                          {.seconds = 1.5,
                           .progress_from = 0.1,
                           .stage = say("Timing every thread count in turn"),
                           .after_round = [&](const auto& times) { report.draw(times); }}));
}

}  // namespace warpscope::experiments::threads
