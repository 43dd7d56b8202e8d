#include "engine/core/errors.hpp"
#include "engine/experiments/overlap/gpu_pipeline.hpp"
#include "engine/experiments/overlap/report.hpp"
#include "engine/gpu/timer.hpp"
#include "engine/gpu/trace.hpp"
#include "engine/schedule/estimate.hpp"

namespace warpscope::experiments::overlap {
namespace {

std::span<float> all_of(const Buffer<float>& buffer) { return {buffer.data(), buffer.size()}; }

// Pinning memory is slow, so the buffers stay while the size does.
Pipeline& prepare_pipeline(Context& context) {
  auto& cached = context.cache<std::unique_ptr<Pipeline>>();
  const auto held = static_cast<double>(cached ? cached->card_input.bytes() : 0);
  const auto bytes = context.size_that_fits("size", 4, 2, held);
  const auto count = bytes / sizeof(float);
  if (bytes % sizeof(float) != 0) {
    context.note(Note::Kind::detail,
                 say("The size holds {count} whole floats.", {{"count", count}}));
  }
  if (cached && cached->card_input.size() == count) return *cached;

  cached.reset();
  context.progress(0, say("Allocating"));
  auto pipeline = std::make_unique<Pipeline>(context.hardware(), count);
  write_input(all_of(pipeline->pageable_input), context.stop_token());
  write_input(all_of(pipeline->pinned_input), context.stop_token());
  cached = std::move(pipeline);
  return *cached;
}

// A float with every bit set is a NaN.
void poison_buffers(const Pipeline& pipeline, const Buffer<float>& output,
                    const std::stop_token& stop) {
  gpu::check(cudaMemset(pipeline.card_input.data(), 0xff, pipeline.card_input.bytes()));
  gpu::check(cudaMemset(pipeline.card_output.data(), 0xff, pipeline.card_output.bytes()));
  poison(all_of(output), stop);
}

Variant variant_of(Context& context, Pipeline& pipeline, const Way& way) {
  const auto& stop = context.stop_token();
  const auto& output =
      way.kind == Way::Kind::pageable ? pipeline.pageable_output : pipeline.pinned_output;
  Variant variant{.name = way.name(),
                  .poison = [&] { poison_buffers(pipeline, output, stop); },
                  .run =
                      [&pipeline, way] {
                        return gpu::milliseconds_until_idle([&] {
                          if (way.kind == Way::Kind::pageable) return pipeline.run_blocking();
                          if (way.kind == Way::Kind::both_copies)
                            return pipeline.issue_both_copies();
                          pipeline.issue(way.streams, way.order);
                        });
                      },
                  .is_right = [&] { return is_answer(all_of(output), stop); }};
  if (way.kind != Way::Kind::both_copies) return variant;

  // With no kernel, both directions carry the input.
  const auto copy = [](const Buffer<float>& to, const Buffer<float>& from) {
    gpu::check(cudaMemcpy(to.data(), from.data(), from.bytes(), cudaMemcpyDefault));
  };
  variant.poison = [&, copy] {
    poison_buffers(pipeline, output, stop);
    copy(pipeline.card_output, pipeline.pinned_input);
  };
  variant.is_right = [&, copy] {
    if (!is_input(all_of(output), stop)) return false;
    copy(output, pipeline.card_input);
    return is_input(all_of(output), stop);
  };
  return variant;
}

// Events give true ends, but no starts.
std::vector<Span> spans_from_events(Pipeline& pipeline, const Way& way, const Card& card) {
  std::vector<Span> spans;
  std::vector<gpu::Event> ends;
  gpu::check(cudaDeviceSynchronize());
  const auto zero = gpu::record_event(nullptr);
  const auto stop_watching = [](Pipeline* watched) { watched->after_step = {}; };
  const std::unique_ptr<Pipeline, decltype(stop_watching)> watching(&pipeline);
  pipeline.after_step = [&](Span::Kind step, int stream, Chunk chunk) {
    const auto bytes = step == Span::Kind::kernel ? 0 : chunk.count * sizeof(float);
    spans.push_back({.kind = step,
                     .device = card.index,
                     .stream = stream,
                     .bytes = static_cast<double>(bytes)});
    ends.push_back(gpu::record_event(pipeline.streams[stream].get()));
  };
  pipeline.issue(way.streams, way.order);
  for (std::size_t index = 0; index < spans.size(); ++index) {
    spans[index].end = gpu::milliseconds_between(zero, ends[index]);
  }
  schedule::estimate_starts(spans, card.copy_engines);
  return spans;
}

// The run that is drawn is checked like those that are timed.
Chart traced_timeline(Context& context, Pipeline& pipeline, const Way& way) {
  Chart timeline;
  auto variant = variant_of(context, pipeline, way);
  variant.run();
  variant.run = [&, untraced = variant.run] {
    timeline = gpu::traced_or_estimated(
        context, [&] { return timeline_chart(gpu::trace([&] { untraced(); })); },
        [&] { return timeline_chart(spans_from_events(pipeline, way, context.card())); });
    return 0.0;
  };
  verify(context, variant);
  return timeline;
}

}  // namespace

void run_on_gpu(Context& context) {
  auto& pipeline = prepare_pipeline(context);
  const Report report(context);
  report.announce();
  context.progress(0.05, say("Tracing"));
  context.send(traced_timeline(context, pipeline, report.chosen()));

  std::vector<Variant> variants;
  for (const auto& way : report.ways()) variants.push_back(variant_of(context, pipeline, way));
  report.conclude(measure(context, variants,
                          {.seconds = 2,
                           .progress_from = 0.1,
                           .stage = say("Timing every stream count in turn"),
                           .after_round = [&](const auto& times) { report.draw(times); }}));
}

}  // namespace warpscope::experiments::overlap
