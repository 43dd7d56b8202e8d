#pragma once

#include <array>

#include "engine/model/chart.hpp"

// Analysis of any timeline: measured, modelled or imported. Times are in milliseconds.
namespace warpscope::trace {

enum class GpuEngine : std::uint8_t { upload, compute, download };

// Memsets and device-to-device copies count as compute.
GpuEngine engine_of(const Span& span);
Text name_of(GpuEngine engine);
Text name_of(const Span& span);

struct Wait {
  enum class Cause : std::uint8_t { unknown, own_stream, other_stream, engine, host };

  Cause cause = Cause::unknown;
  int span = -1;  // the index of the span that it waited for, if any
};

struct Interval {
  double start = 0;
  double end = 0;
};

struct Analysis {
  std::vector<Wait> waits;     // for each span
  std::vector<bool> critical;  // for each span, whether it is on the critical path
  std::vector<Interval> idle;  // in which no GPU does anything, in order
  double length = 0;           // from the first start to the last end
  double idle_time = 0;
  std::array<double, 3> busy_share{};  // of each GpuEngine, averaged over the GPUs
  double hidden = 0;  // time saved by overlap: the spans' total, less the GPUs' busy time
  // The host's own work, which a timeline lists among its calls, and the part beside a busy GPU.
  double host_work = 0;
  double host_work_hidden = 0;
};

Analysis analyse(const Chart& timeline);

// What one span waited for, in a sentence.
Text explain_wait(const Chart& timeline, const Analysis& analysis, int span);
Text summary_of(const Analysis& analysis);

// Work in the legacy default stream waits for all earlier work, and all later work waits for it.
// This records those waits in the spans, which must be in the order of issue.
void link_default_stream(std::vector<Span>& spans, int stream);

// A timeline with a lane for each stream of each GPU.
Chart timeline_by_stream(Text title, std::vector<Span> spans, std::vector<HostCall> calls = {},
                         std::optional<int> default_stream = {});

}  // namespace warpscope::trace
