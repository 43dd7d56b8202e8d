#include "engine/trace/analysis/findings.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "engine/trace/analysis/analysis.hpp"
#include "engine/trace/span_names.hpp"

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

// The names lack their prefix, since ROCm's calls have hip in place of cuda.
Tally calls_named(const Chart& timeline, std::initializer_list<std::string_view> names) {
  Tally tally;
  for (const auto& call : timeline.calls) {
    const std::string_view name = call.name.text();
    const std::size_t prefix = name.starts_with("cuda") ? 4 : name.starts_with("hip") ? 3 : 0;
    if (prefix > 0 && std::ranges::count(names, name.substr(prefix)) > 0)
      tally.add(call.end - call.start);
  }
  return tally;
}

// A download into pageable memory waits for the GPU inside its call, even in cudaMemcpyAsync.
Tally host_waits(const Chart& timeline) {
  auto tally =
      calls_named(timeline, {"DeviceSynchronize", "StreamSynchronize", "EventSynchronize"});
  for (const auto& span : timeline.spans) {
    if (span.kind == Span::Kind::download && span.issued && span.returned > span.start &&
        (span.is_pageable || span.returned >= span.end))
      tally.add(span.returned - *span.issued);
  }
  return tally;
}

// Each gap goes to what the operation that ends it waited for.
std::map<Wait::Cause, double> idle_time_by_cause(const Chart& timeline, const Analysis& analysis) {
  std::vector<std::optional<Wait::Cause>> causes(analysis.idle.size());
  for (std::size_t index = 0; index < timeline.spans.size(); ++index) {
    const auto& span = timeline.spans[index];
    const auto gap = std::ranges::lower_bound(analysis.idle, span.start, {}, &Interval::end);
    if (gap != analysis.idle.end() && gap->end == span.start && !is_migration_on_demand(span))
      causes[gap - analysis.idle.begin()] = analysis.waits[index].cause;
  }
  std::map<Wait::Cause, double> times;
  for (auto gap = analysis.idle.begin(); const auto& cause : causes) {
    if (cause) times[*cause] += gap->end - gap->start;
    ++gap;
  }
  return times;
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
  const auto across = tally_of(timeline.spans, [](const Span& span) {
    return engine_of(span) != GpuEngine::compute && !is_migration_on_demand(span);
  });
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

void judge_migrations(const Chart& timeline, std::vector<Note>& findings) {
  const auto all = tally_of(timeline.spans, is_migration_on_demand);
  if (all.count == 0) return;
  std::vector<Interval> computing;
  for (const auto& span : timeline.spans) {
    if (span.kind == Span::Kind::kernel) computing.push_back({span.start, span.end});
  }
  std::ranges::sort(computing, {}, &Interval::start);
  // Each end becomes the latest so far, so that one search finds any kernel that is still running.
  for (std::size_t next = 1; next < computing.size(); ++next)
    computing[next].end = std::max(computing[next].end, computing[next - 1].end);
  const auto in_kernels = tally_of(timeline.spans, [&](const Span& span) {
    const auto later = std::ranges::upper_bound(computing, span.start, {}, &Interval::start);
    return is_migration_on_demand(span) && later != computing.begin() &&
           (later - 1)->end > span.start;
  });
  const auto faults = tally_of(
      timeline.spans, [](const Span& span) { return span.name.text() == page_fault_name; });
  auto values = in_kernels.values();
  values.insert(
      values.end(),
      {{"all", all.count}, {"faults", faults.count}, {"speculative", all.count - faults.count}});
  findings.push_back(
      finding(in_kernels.count > 0 ? Severity::warning : Severity::info,
              say("Unified memory migrated on demand {all} times.", values),
              say("{faults} of the migrations followed a page fault, and {speculative} were "
                  "speculative. {count} of them, {size}, happened while a kernel was running.",
                  values),
              say("Move the data before it is used, with cudaMemPrefetchAsync.")));
}

void judge_idle_time(const Chart& timeline, const Analysis& analysis, std::vector<Note>& findings) {
  if (analysis.idle_time <= 0) return;
  auto by_cause = idle_time_by_cause(timeline, analysis);
  const double for_host = by_cause[Wait::Cause::host];
  const double unexplained = by_cause[Wait::Cause::unknown];
  const std::vector<Argument> values{
      {"idle", std::round(idle_percent(analysis)), "%"},
      {"host", std::round(100 * for_host / analysis.idle_time), "%"},
      {"unknown", std::round(100 * unexplained / analysis.idle_time), "%"},
      {"time", unexplained, "ms"}};
  if (analysis.idle_time > 0.3 * analysis.length) {
    // A graph helps only where the gaps are those between launches.
    const bool gaps_are_short =
        analysis.idle_time < 0.1 * static_cast<double>(analysis.idle.size());
    const bool uses_graphs = calls_named(timeline, {"GraphLaunch"}).count > 0;
    findings.push_back(finding(
        Severity::info, say("For {idle} of the time, no GPU has any work.", values),
        for_host > analysis.idle_time / 2
            ? say("{host} of the idle time ends just after a call that issues work, so there the "
                  "GPU seems to wait for the host.",
                  values)
            : say("Only {host} of the idle time ends just after a recorded call that issues work.",
                  values),
        gaps_are_short && !uses_graphs && for_host > analysis.idle_time / 2
            ? say("The gaps are many and short. Fuse the short kernels, or "
                  "launch them as a CUDA graph.")
            : say("Look at what the host does in the longest gaps.")));
  }
  if (unexplained >= 0.05 * analysis.length) {
    findings.push_back(finding(
        Severity::not_checked,
        say("For {unknown} of the idle time, the trace does not show what the GPU waited for.",
            values),
        say("These gaps take {time}. Nothing that the trace records ends just before the work that "
            "follows them.",
            values),
        timeline.calls.empty()
            ? say("Record the host's CUDA calls too.")
            : say("Record CUDA events too: enable_cuda_sync_events in PyTorch, or nsys profile "
                  "--cuda-event-trace true.")));
  }
}

void judge_calls(const Chart& timeline, const Analysis& analysis, std::vector<Note>& findings) {
  if (const auto memory = calls_named(timeline, {"Malloc", "Free", "HostAlloc", "MallocHost",
                                                 "FreeHost", "HostMalloc", "HostFree"});
      memory.time > 0.01 * analysis.length) {
    findings.push_back(
        finding(Severity::info, say("Memory is allocated or freed between the operations."),
                say("{count} such calls take {time}, and each call that frees memory waits until "
                    "the GPU is idle.",
                    memory.values()),
                say("Allocate before the work, or use a pool such as cudaMallocAsync.")));
  }
  // One or two waits are those for the final result.
  if (const auto waits = host_waits(timeline);
      waits.count >= 3 && waits.time >= 0.05 * analysis.length) {
    findings.push_back(
        finding(Severity::info, say("The host waits for the GPU {count} times.", waits.values()),
                say("It spends {time} in synchronisation calls and in downloads that block. The "
                    "waiting thread issues no work meanwhile.",
                    waits.values()),
                say("Synchronise, or copy a value back, only where the host needs a result.")));
  }
}

}  // namespace

void add_trace_findings(Run& run) {
  const auto& timeline = run.charts.front();
  const auto analysis = analyse(timeline);
  const auto count_of = [&](Span::Kind kind) {
    return static_cast<double>(std::ranges::count(timeline.spans, kind, &Span::kind));
  };
  const double graphs = tally_of(timeline.spans, is_graph_launch).count;
  const double kernels = count_of(Span::Kind::kernel) - graphs;
  const double memsets = count_of(Span::Kind::memset);
  const double copies = static_cast<double>(timeline.spans.size()) - kernels - graphs - memsets;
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
  if (graphs > 0)
    run.metrics.push_back(
        {.id = "graph_launches", .label = say("Graph launches"), .value = graphs, .headline = 5});
  const std::vector<Argument> values{{"kernels", kernels},
                                     {"graphs", graphs},
                                     {"copies", copies},
                                     {"busy", busy, "%"},
                                     {"length", analysis.length, "ms"}};
  run.notes = {headline(
      graphs > 0
          ? say("{kernels} kernels, {graphs} launches of CUDA graphs and {copies} copies keep a "
                "GPU busy for {busy} of {length}.",
                values)
          : say("{kernels} kernels and {copies} copies keep a GPU busy for {busy} of {length}.",
                values))};
  judge_migrations(timeline, run.notes);
  judge_copies(timeline, analysis, run.notes);
  judge_idle_time(timeline, analysis, run.notes);
  judge_calls(timeline, analysis, run.notes);
  run.apply(longest_table(timeline.spans));
}

}  // namespace warpscope::trace
