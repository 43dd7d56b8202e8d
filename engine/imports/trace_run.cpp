#include "engine/imports/trace_run.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "engine/base/errors.hpp"
#include "engine/imports/tools.hpp"
#include "engine/trace/analysis/analysis.hpp"
#include "engine/trace/analysis/findings.hpp"

namespace warpscope::imports {
namespace {

using trace::RawTrace;

std::vector<int> rising_order(const std::vector<RawTrace::Correlation>& correlations) {
  std::vector<int> order(correlations.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int index) { return correlations[index]; });
  return order;
}

void link_calls(RawTrace& trace) {
  const auto calls = rising_order(trace.of_calls);
  for (std::size_t index = 0; index < trace.spans.size(); ++index) {
    const auto correlation = trace.of_spans[index];
    const auto found = std::ranges::lower_bound(calls, correlation, {},
                                                [&](int call) { return trace.of_calls[call]; });
    if (correlation <= 0 || found == calls.end() || trace.of_calls[*found] != correlation) continue;
    const auto& call = trace.calls[*found];
    auto& span = trace.spans[index];
    span.call = call.name;
    span.issued = call.start;
    span.returned = call.end;
    span.thread = call.thread;
  }
}

// cudaStreamWaitEvent makes the next operation in the waiting stream depend on the last operation
// that was issued to the other stream before its cudaEventRecord.
void link_events(RawTrace& trace) {
  if (trace.waits.empty()) return;
  std::map<std::pair<int, int>, std::vector<int>> streams;
  for (const int index : rising_order(trace.of_spans))
    streams[{trace.spans[index].device, trace.spans[index].stream}].push_back(index);
  const auto correlation_of = [&](int index) { return trace.of_spans[index]; };
  for (const auto& wait : trace.waits) {
    const auto& waiting = streams[{wait.device, wait.stream}];
    const auto& recording = streams[{wait.device, wait.recording_stream}];
    const auto next = std::ranges::upper_bound(waiting, wait.wait, {}, correlation_of);
    const auto last = std::ranges::lower_bound(recording, wait.record, {}, correlation_of);
    if (next == waiting.end() || last == recording.begin() || wait.stream == wait.recording_stream)
      continue;
    auto& after = trace.spans[*next].after;
    if (!after || trace.spans[*(last - 1)].end > trace.spans[*after].end) after = *(last - 1);
  }
}

// Moves time zero to the first operation or its call, and numbers the threads from 0. Calls that
// lie wholly before or after the GPU's work are dropped, as they would only stretch the time axis.
void trim(RawTrace& trace) {
  double zero = HUGE_VAL;
  double last = -HUGE_VAL;
  for (const auto& span : trace.spans) {
    zero = std::min({zero, span.start, span.issued.value_or(zero)});
    last = std::max(last, span.end);
  }
  std::erase_if(trace.calls,
                [&](const HostCall& call) { return call.end < zero || call.start > last; });
  std::map<int, int> threads;
  const auto renumber = [&](int& thread) {
    thread = threads.try_emplace(thread, threads.size()).first->second;
  };
  for (auto& call : trace.calls) {
    call.start = std::max(0.0, call.start - zero);
    call.end -= zero;
    renumber(call.thread);
  }
  for (auto& span : trace.spans) {
    span.start -= zero;
    span.end -= zero;
    if (!span.issued) continue;
    *span.issued -= zero;
    span.returned -= zero;
    renumber(span.thread);
  }
}

Chart timeline_of(RawTrace& trace) {
  std::vector<int> own_lanes;
  for (const auto& span : trace.spans) {
    if (!trace.own_lanes.empty()) own_lanes.push_back(span.lane);
  }
  auto chart =
      trace::timeline_by_stream(say("Timeline"), std::move(trace.spans), std::move(trace.calls));
  chart.sheet = say("Timeline");
  if (trace.own_origin != Origin::measured && trace.own_origin != Origin::imported)
    chart.origin = trace.own_origin;
  if (own_lanes.empty()) return chart;
  chart.y.categories.assign(trace.own_lanes.rbegin()->first + 1, {});
  for (const auto& [lane, name] : trace.own_lanes) chart.y.categories[lane] = verbatim(name);
  for (auto lane = own_lanes.begin(); auto& span : chart.spans) span.lane = *lane++;
  return chart;
}

}  // namespace

Run run_of(RawTrace trace, const std::string& file_name) {
  if (trace.spans.empty()) {
    throw BadInput(
        say("{file} is a trace with no GPU work: no kernel, copy or memset. Enable CUDA tracing in "
            "the profiler, with ProfilerActivity.CUDA in PyTorch or nsys profile --trace cuda.",
            {{"file", file_name}}));
  }
  if (!trace.own_origin) {
    link_calls(trace);
    link_events(trace);
    trim(trace);
  }
  std::set<int> devices;
  for (const auto& span : trace.spans) devices.insert(span.device);
  std::vector<std::string> names;
  names.reserve(devices.size());
  for (const int device : devices)
    names.push_back(trace.gpu_names.contains(device) ? trace.gpu_names[device] : "GPU");
  auto run = imported_run("trace", trace.tool, names);
  run.start.title = say("Your program's trace");
  run.apply(timeline_of(trace));
  trace::add_trace_findings(run);
  run.apply(Note{Note::Kind::detail,
                 say("These are the profiler's times; nothing was measured here. Click an "
                     "operation to see what it waited for, and drag to measure an interval.")});
  if (!run.findings().empty())
    run.apply(Note{Note::Kind::detail, say("The Findings sheet says what delays the GPU.")});
  for (auto& warning : trace.warnings) run.apply(Note{Note::Kind::warning, std::move(warning)});
  if (trace.untimed > 0)
    run.apply(Note{Note::Kind::warning,
                   say("Operations with no valid timestamps in the trace were left out: {count}.",
                       {{"count", trace.untimed}})});
  return run;
}

}  // namespace warpscope::imports
