#include "engine/experiments/program/recorded_times.hpp"

#include <algorithm>

#include "engine/trace/names.hpp"

namespace warpscope::experiments::program {
namespace {

bool has_timed(const Run& run, const std::string& text) {
  const auto* source = run.chart("source");
  return run.start.origin == Origin::measured && run.end.status == Status::done && source &&
         source->listing && source->listing->text == text && run.timeline();
}

std::vector<double> times_of(const std::string& kernel, const Trace& trace) {
  std::vector<double> times;
  for (const auto& span : trace.spans()) {
    if (span.kind == Span::Kind::kernel && trace::short_name(span.name.text()) == kernel)
      times.push_back(span.end - span.start);
  }
  return times;
}

// "H100" of "NVIDIA H100 80GB HBM3", which is all that a large figure has room for.
std::string model_in(const std::string& name) {
  const auto digit = name.find_first_of("0123456789");
  if (digit == std::string::npos) return name;
  const auto start = name.rfind(' ', digit) + 1;
  return name.substr(start, name.find(' ', digit) - start);
}

}  // namespace

std::optional<RecordedTimes> RecordedTimes::find(const std::vector<Run>& recordings,
                                                 const Input& input,
                                                 const lab::Execution& execution) {
  const auto run = std::ranges::find_if(
      recordings, [&](const Run& one) { return has_timed(one, input.source.text); });
  if (run == recordings.end() || !input.arguments.empty() || execution.kernels.empty())
    return std::nullopt;
  RecordedTimes found{run->start.machine.device};
  for (const auto& kernel : execution.kernels) {
    auto times = times_of(kernel.name, run->timeline()->trace);
    if (times.empty() || kernel.launches != 1) return std::nullopt;
    found.of_kernel.push_back(summarise(std::move(times)));
    for (const auto& other : recordings) {
      if (!other.timeline()) continue;
      if (auto others = times_of(kernel.name, other.timeline()->trace); !others.empty())
        found.longest = std::max(found.longest, summarise(std::move(others)).median);
    }
  }
  return found;
}

Text RecordedTimes::label() const { return say("Recorded on {device}", {{"device", gpu}}); }

Metric RecordedTimes::metric() const {
  double total = 0;
  for (const auto& samples : of_kernel) total += samples.median;
  return {.id = "recorded_kernel_ms",
          .label = say("Kernels"),
          .value = total,
          .unit = "ms",
          .headline = 4,
          .shown = say("{device}: {time}", {{"device", model_in(gpu)}, {"time", total, "ms"}}),
          .origin = Origin::measured};
}

}  // namespace warpscope::experiments::program
