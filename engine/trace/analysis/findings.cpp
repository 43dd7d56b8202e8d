#include "engine/trace/analysis/findings.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "engine/trace/analysis/analysis.hpp"

namespace warpscope::trace {
namespace {

struct Tally {
  double count = 0;
  double time = 0;
  double bytes = 0;

  void add(double duration, double size = 0) { *this = {count + 1, time + duration, bytes + size}; }
  std::vector<Argument> values() const {
    return {{"count", count}, {"time", time, "ms"}, {"size", bytes, "B"}};
  }
};

template <class Filter>
Tally tally_of(const std::vector<Span>& spans, Filter is_counted) {
  Tally tally;
  for (const auto& span : spans) {
    if (is_counted(span)) tally.add(span.end - span.start, span.bytes);
  }
  return tally;
}

Tally calls_named(const Chart& timeline, std::initializer_list<std::string_view> names) {
  Tally tally;
  for (const auto& call : timeline.calls) {
    if (std::ranges::count(names, call.name.text()) > 0) tally.add(call.end - call.start);
  }
  return tally;
}

Chart longest_table(const std::vector<Span>& spans) {
  std::unordered_map<std::string, Tally> by_name;
  for (const auto& span : spans)
    by_name[span.name.empty() ? in_english(name_of(span)) : span.name.text()].add(span.end -
                                                                                  span.start);
  std::vector<std::pair<std::string, Tally>> rows(by_name.begin(), by_name.end());
  std::ranges::sort(rows, std::greater(),
                    [](const auto& row) { return std::tie(row.second.time, row.first); });
  rows.resize(std::min<std::size_t>(rows.size(), 40));
  Table table{{say("Operation"), say("Count"), say("Total duration"), say("Mean")}};
  for (const auto& [name, tally] : rows)
    table.rows.push_back({name, Quantity{tally.count}, Quantity{tally.time, "ms"},
                          Quantity{tally.time / tally.count, "ms"}});
  return {.id = "operations",
          .kind = Chart::Kind::table,
          .title = say("The operations that take the most time"),
          .sheet = say("Operations"),
          .table = std::move(table)};
}

double idle_percent(const Analysis& analysis) {
  return analysis.length > 0 ? 100 * analysis.idle_time / analysis.length : 0;
}

void judge_copies(const Chart& timeline, const Analysis& analysis, std::vector<Note>& findings) {
  const auto pageable = tally_of(timeline.spans, [](const Span& span) { return span.is_pageable; });
  const auto across = tally_of(
      timeline.spans, [](const Span& span) { return engine_of(span) != GpuEngine::compute; });
  if (across.time > 0.05 * (analysis.length - analysis.idle_time) &&
      analysis.hidden < 0.1 * across.time) {
    findings.push_back(
        finding(Severity::info, say("Copies between host and GPU hardly overlap other work."),
                say("{count} copies take {time}, and their GPU does nothing else for nearly all of "
                    "that time.",
                    across.values()),
                pageable.time > 0.1 * across.time
                    ? say("Use pinned host memory, and issue the copies in a stream of their own.")
                    : say("Issue the copies in a stream of their own, or split them into chunks "
                          "that overlap the kernels.")));
  }
  if (pageable.count > 0) {
    findings.push_back(
        finding(pageable.time >= 0.01 * analysis.length ? Severity::warning : Severity::info,
                say("{count} of the copies use pageable host memory.", pageable.values()),
                say("They move {size} in {time}. Such copies are slower than copies of pinned "
                    "memory, and they block the host.",
                    pageable.values()),
                say("Use pinned (page-locked) host memory: cudaHostAlloc, or pin_memory=True with "
                    "non_blocking=True in PyTorch.")));
  }
}

void judge_waits(const Chart& timeline, const Analysis& analysis, std::vector<Note>& findings) {
  const auto share_of = [&](Wait::Cause cause) {
    return std::round(100 *
                      static_cast<double>(std::ranges::count(analysis.waits, cause, &Wait::cause)) /
                      static_cast<double>(analysis.waits.size()));
  };
  const std::vector<Argument> values{{"idle", std::round(idle_percent(analysis)), "%"},
                                     {"host", share_of(Wait::Cause::host), "%"},
                                     {"unknown", share_of(Wait::Cause::unknown), "%"}};
  if (analysis.idle_time > 0.3 * analysis.length) {
    findings.push_back(
        finding(Severity::info, say("For {idle} of the time, no GPU has any work.", values),
                say("{host} of the operations waited for the host to issue them.", values),
                say("Look at what the host does in the longest gaps. Many short kernels can be "
                    "fused, or launched as a CUDA graph.")));
  }
  if (share_of(Wait::Cause::unknown) >= 5) {
    findings.push_back(finding(
        Severity::not_checked,
        say("For {unknown} of the operations, the trace does not show what they waited for.",
            values),
        say("Nothing that the trace records ends just before they start."),
        say("Record CUDA events too: enable_cuda_sync_events in PyTorch, or nsys profile "
            "--cuda-event-trace true.")));
  }
  if (const auto memory = calls_named(
          timeline, {"cudaMalloc", "cudaFree", "cudaHostAlloc", "cudaMallocHost", "cudaFreeHost"});
      memory.time > 0.01 * analysis.length) {
    findings.push_back(
        finding(Severity::info, say("Memory is allocated or freed between the operations."),
                say("{count} such calls take {time}, and each call that frees memory waits until "
                    "the GPU is idle.",
                    memory.values()),
                say("Allocate before the work, or use a pool such as cudaMallocAsync.")));
  }
  if (const auto waits = calls_named(timeline, {"cudaDeviceSynchronize", "cudaStreamSynchronize"});
      waits.count >= 10) {
    findings.push_back(finding(Severity::info,
                               say("The host waits for the GPU {count} times.", waits.values()),
                               say("Those synchronisation calls take {time}. After each one, the "
                                   "stream or GPU that it waited for has no work queued.",
                                   waits.values()),
                               say("Synchronise only where the host needs a result.")));
  }
}

}  // namespace

void add_trace_findings(Run& run) {
  const auto& timeline = run.charts.front();
  const auto analysis = analyse(timeline);
  const auto count_of = [&](Span::Kind kind) {
    return static_cast<double>(std::ranges::count(timeline.spans, kind, &Span::kind));
  };
  const double kernels = count_of(Span::Kind::kernel);
  const double memsets = count_of(Span::Kind::memset);
  const double copies = static_cast<double>(timeline.spans.size()) - kernels - memsets;
  const double busy = 100 - idle_percent(analysis);
  run.metrics = {{.id = "kernels", .label = say("Kernels"), .value = kernels, .headline = 1},
                 {.id = "copies", .label = say("Copies"), .value = copies, .headline = 2},
                 {.id = "memsets", .label = say("Memsets"), .value = memsets},
                 {.id = "length_ms",
                  .label = say("First start to last end"),
                  .value = analysis.length,
                  .unit = "ms",
                  .headline = 3},
                 {.id = "idle_ms", .label = say("Idle"), .value = analysis.idle_time, .unit = "ms"},
                 {.id = "hidden_ms",
                  .label = say("Hidden by overlap"),
                  .value = analysis.hidden,
                  .unit = "ms",
                  .headline = 4}};
  run.notes = {
      headline(say("{kernels} kernels and {copies} copies keep a GPU busy for {busy} of {length}.",
                   {{"kernels", kernels},
                    {"copies", copies},
                    {"busy", busy, "%"},
                    {"length", analysis.length, "ms"}}))};
  judge_copies(timeline, analysis, run.notes);
  judge_waits(timeline, analysis, run.notes);
  run.apply(longest_table(timeline.spans));
}

}  // namespace warpscope::trace
