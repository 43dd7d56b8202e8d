#include "engine/trace/analysis/analysis.hpp"

#include <algorithm>
#include <cmath>

#include "engine/base/utf8.hpp"

namespace warpscope::trace {
namespace {

using Cause = Wait::Cause;

// An operation starts some microseconds after the previous one ends, or after its call. A gap
// longer than these limits (in ms) means that something outside the trace delayed it.
constexpr double longest_hand_over = 0.03;
constexpr double longest_launch = 0.06;
// The timestamps of a GPU's copy and compute engines differ a little.
constexpr double clock_slack = 0.002;

std::vector<int> sorted_by(const std::vector<Span>& spans, double Span::* time) {
  std::vector<std::pair<double, int>> keyed;
  keyed.reserve(spans.size());
  for (const auto& span : spans) keyed.emplace_back(span.*time, keyed.size());
  std::ranges::sort(keyed);
  std::vector<int> order;
  order.reserve(spans.size());
  for (const auto& [key, index] : keyed) order.push_back(index);
  return order;
}

// With one copy engine both directions queue for it.
std::pair<int, GpuEngine> queue_of(const Chart& timeline, const Span& span) {
  const auto engine = engine_of(span);
  return {span.device,
          timeline.copy_engines == 1 && engine == GpuEngine::download ? GpuEngine::upload : engine};
}

// Of the possible causes, the one that ended last delayed the span. A busy engine is blamed only if
// it became free clearly later than the others.
Wait wait_of(const std::vector<Span>& spans, const Span& span, int in_stream, int on_engine) {
  Wait wait;
  double ready = -HUGE_VAL;
  const auto consider = [&](Cause cause, int index, double margin) {
    if (index < 0 || spans[index].end <= ready + margin) return;
    if (cause != Cause::own_stream && spans[index].end > span.start + clock_slack) return;
    wait = {cause, index};
    ready = spans[index].end;
  };
  if (span.issued) {
    wait.cause = Cause::host;
    ready = *span.issued;
  }
  consider(Cause::own_stream, in_stream, 0);
  consider(Cause::other_stream,
           span.after.value_or(-1) < std::ssize(spans) ? span.after.value_or(-1) : -1, 0);
  consider(Cause::engine, on_engine,
           wait.cause == Cause::host && span.returned > ready ? 0.01 : 1e-9);
  if (wait.cause != Cause::host && span.start - ready <= longest_hand_over) return wait;
  // A call that blocks, such as a copy of pageable memory, starts its work before it returns.
  const bool follows_call =
      span.issued && span.start <= std::max(*span.issued, span.returned) + longest_launch;
  return {follows_call ? Cause::host : Cause::unknown};
}

std::vector<Wait> waits_of(const Chart& timeline, const std::vector<int>& by_start,
                           const std::vector<int>& by_end) {
  const auto& spans = timeline.spans;
  std::vector<Wait> waits(spans.size());
  std::map<std::pair<int, int>, int> last_in_stream;
  std::map<std::pair<int, GpuEngine>, int> last_on_engine;
  auto ended = by_end.begin();
  for (const int index : by_start) {
    const auto& span = spans[index];
    const auto has_ended = [&](const Span& other) {
      return other.end <= span.start + clock_slack && other.start < span.start;
    };
    for (; ended != by_end.end() && has_ended(spans[*ended]); ++ended)
      last_on_engine[queue_of(timeline, spans[*ended])] = *ended;
    auto& in_stream = last_in_stream.try_emplace({span.device, span.stream}, -1).first->second;
    waits[index] = wait_of(spans, span, in_stream,
                           last_on_engine.try_emplace(queue_of(timeline, span), -1).first->second);
    in_stream = index;
  }
  return waits;
}

// Walks back from the span that ends last. Where a span waited for the host or for something
// unknown, the path continues at the last span to end before it started.
std::vector<bool> critical_path(const std::vector<Span>& spans, const std::vector<Wait>& waits,
                                const std::vector<int>& by_end) {
  std::vector<bool> critical(spans.size());
  for (int index = by_end.back(); index >= 0 && !critical[index];) {
    critical[index] = true;
    const auto before = std::ranges::upper_bound(by_end, spans[index].start, {},
                                                 [&](int other) { return spans[other].end; });
    index = waits[index].span >= 0     ? waits[index].span
            : before == by_end.begin() ? -1
                                       : *(before - 1);
  }
  return critical;
}

// The length of the union of spans, which must be added in the order of their starts.
struct Coverage {
  double until = -HUGE_VAL;
  double time = 0;

  void add(const Span& span) {
    time += std::max(0.0, span.end - std::max(until, span.start));
    until = std::max(until, span.end);
  }
};

// A CUDA call is named by one identifier, and the host's own work in words.
bool is_host_work(const HostCall& call) { return call.name.text().find(' ') != std::string::npos; }

void add_host_work(Analysis& analysis, const std::vector<HostCall>& calls, Interval on_gpu) {
  for (const auto& call : calls) {
    if (!is_host_work(call)) continue;
    const auto during = [&](Interval interval) {
      return std::max(0.0, std::min(call.end, interval.end) - std::max(call.start, interval.start));
    };
    analysis.host_work += call.end - call.start;
    analysis.host_work_hidden += during(on_gpu);
    for (const auto& gap : analysis.idle) analysis.host_work_hidden -= during(gap);
  }
}

}  // namespace

GpuEngine engine_of(const Span& span) {
  return span.kind == Span::Kind::upload     ? GpuEngine::upload
         : span.kind == Span::Kind::download ? GpuEngine::download
                                             : GpuEngine::compute;
}

Text name_of(GpuEngine engine) {
  return engine == GpuEngine::upload    ? say("Upload")
         : engine == GpuEngine::compute ? say("Compute")
                                        : say("Download");
}

Text name_of(const Span& span) {
  if (!span.name.empty()) return verbatim(span.name.text());
  const std::array names{say("upload"), say("kernel"), say("download"), say("other copy"),
                         say("memset")};
  return names.at(static_cast<std::size_t>(span.kind));
}

Analysis analyse(const Chart& timeline) {
  const auto& spans = timeline.spans;
  if (spans.empty()) return {};
  const auto by_start = sorted_by(spans, &Span::start);
  const auto by_end = sorted_by(spans, &Span::end);
  Analysis analysis{waits_of(timeline, by_start, by_end)};
  analysis.critical = critical_path(spans, analysis.waits, by_end);
  analysis.length = spans[by_end.back()].end - spans[by_start.front()].start;

  Coverage anything;
  std::map<int, std::array<Coverage, 4>> of_gpus;  // each engine, and all together
  for (const int index : by_start) {
    const auto& span = spans[index];
    if (index != by_start.front() && span.start > anything.until)
      analysis.idle.push_back({anything.until, span.start});
    anything.add(span);
    auto& gpu = of_gpus[span.device];
    gpu.at(static_cast<std::size_t>(engine_of(span))).add(span);
    gpu.back().add(span);
    analysis.hidden += span.end - span.start;
  }
  analysis.idle_time = std::max(0.0, analysis.length - anything.time);
  add_host_work(analysis, timeline.calls, {spans[by_start.front()].start, anything.until});
  for (const auto& [device, gpu] : of_gpus) {
    analysis.hidden -= gpu.back().time;
    for (std::size_t engine = 0; engine < 3 && analysis.length > 0; ++engine) {
      analysis.busy_share.at(engine) +=
          gpu.at(engine).time / analysis.length / static_cast<double>(of_gpus.size());
    }
  }
  for (double* time : {&analysis.hidden, &analysis.idle_time})
    *time = *time > 1e-9 * analysis.length ? *time : 0;
  return analysis;
}

Text explain_wait(const Chart& timeline, const Analysis& analysis, int span) {
  const auto& own = timeline.spans.at(span);
  const auto [cause, index] = analysis.waits.at(span);
  const auto& other = index >= 0 ? timeline.spans[index] : own;
  const auto brief = [](const Span& one) {
    return one.name.empty() ? name_of(one)
                            : verbatim(std::string(first_bytes(one.name.text(), 40)));
  };
  const std::vector<Argument> values{{"own", brief(own)},
                                     {"other", brief(other)},
                                     {"stream", std::to_string(other.stream)},
                                     {"issued", own.issued.value_or(0), "ms"}};
  switch (cause) {
    case Cause::own_stream:
      return say("This {own} waited for its own stream, until the {other} before it had ended.",
                 values);
    case Cause::other_stream:
      return say(
          "This {own} waited for another stream: an event or the default stream made it depend on "
          "the {other} in stream {stream}.",
          values);
    case Cause::engine:
      return say(
          "This {own} waited for a busy engine of the GPU, which was running the {other} of stream "
          "{stream}.",
          values);
    case Cause::host:
      return say("This {own} waited for the host, which did not issue it until {issued}.", values);
    default:
      return say(
          "What this {own} waited for is unknown: nothing in the trace ends just before it starts.",
          values);
  }
}

Text summary_of(const Analysis& analysis) {
  if (analysis.host_work > 0) {
    return say("The CPU works for {cpu}, and the GPU for {gpu}. Overlap hides {hidden}.",
               {{"cpu", analysis.host_work, "ms"},
                {"gpu", analysis.length - analysis.idle_time, "ms"},
                {"hidden", analysis.hidden + analysis.host_work_hidden, "ms"}});
  }
  const auto percent = [&](const char* name, GpuEngine engine) {
    return Argument(
        name, std::round(100 * analysis.busy_share.at(static_cast<std::size_t>(engine))), "%");
  };
  return say(
      "Busy: upload {upload}, compute {compute}, download {download}. Idle for {idle}. Overlap "
      "hides {hidden}.",
      {percent("upload", GpuEngine::upload),
       percent("compute", GpuEngine::compute),
       percent("download", GpuEngine::download),
       {"idle", analysis.idle_time, "ms"},
       {"hidden", analysis.hidden, "ms"}});
}

void link_default_stream(std::vector<Span>& spans, int stream) {
  std::array<std::optional<int>, 2> ends_last;  // in the other streams, and in that one
  for (int index = 0; index < std::ssize(spans); ++index) {
    const bool is_default = spans[index].stream == stream;
    spans[index].after = ends_last.at(!is_default);
    auto& last = ends_last.at(is_default);
    if (!last || spans[index].end > spans[*last].end) last = index;
  }
}

Chart timeline_by_stream(Text title, std::vector<Span> spans, std::vector<HostCall> calls,
                         std::optional<int> default_stream) {
  Chart chart{.id = "timeline",
              .kind = Chart::Kind::timeline,
              .title = std::move(title),
              .x = {.label = say("Time"), .unit = "ms", .from = 0},
              .y = {.scale = Axis::Scale::categories},
              .spans = std::move(spans),
              .calls = std::move(calls)};
  std::map<std::pair<int, int>, int> lanes;
  for (const auto& span : chart.spans) lanes[{span.device, span.stream}];
  for (auto& [place, lane] : lanes) {
    const bool has_several_gpus = lanes.begin()->first.first != lanes.rbegin()->first.first;
    const std::vector<Argument> values{{"gpu", place.first}, {"n", std::to_string(place.second)}};
    lane = static_cast<int>(chart.y.categories.size());
    chart.y.categories.push_back(place.second == default_stream ? say("Default stream")
                                 : has_several_gpus ? say("GPU {gpu}, stream {n}", values)
                                                    : say("Stream {n}", values));
  }
  for (auto& span : chart.spans) span.lane = lanes[{span.device, span.stream}];
  return chart;
}

}  // namespace warpscope::trace
