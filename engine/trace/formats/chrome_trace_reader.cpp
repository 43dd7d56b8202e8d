// PyTorch's profiler says what an event is by its category. JAX and TensorFlow say it by the names
// of its process and thread. Only the GPUs' work and the calls that issue it are kept.
#include <algorithm>

#include "engine/base/errors.hpp"
#include "engine/trace/formats/chrome_event.hpp"
#include "engine/trace/formats/json_stream.hpp"
#include "engine/trace/formats/raw_trace.hpp"

namespace warpscope::trace {
namespace {

bool mentions(std::string_view text, std::string_view word) {
  return text.find(word) != std::string_view::npos;
}

// PyTorch names a copy as in "Memcpy HtoD (Pageable -> Device)", and JAX as in "MemcpyH2D".
void describe_chrome_copy(const ChromeEvent& event, Span& span) {
  const auto name = event.text(ChromeEvent::name);
  const auto details = event.text(ChromeEvent::copy_details);
  const auto has = [&](std::string_view word) { return mentions(name, word); };
  span.kind = has("HtoD") || has("HtoA") || has("H2D")   ? Span::Kind::upload
              : has("DtoH") || has("AtoH") || has("D2H") ? Span::Kind::download
                                                         : Span::Kind::other;
  span.is_pageable = has("Pageable") || mentions(details, ":pageable");
  if (const auto size = number_after("size:", details)) span.bytes = static_cast<double>(*size);
}

class ChromeTraceReader {
 public:
  RawTrace trace{.tool = "the PyTorch profiler"};

  void take(std::string_view key, const std::vector<JsonRecord::Field>& fields) {
    const ChromeEvent event(fields);
    if (key == "traceEvents") {
      take_event(event);
    } else if (key == "deviceProperties" && trace.gpu_names.size() < most_tracks) {
      trace.gpu_names[event.whole(ChromeEvent::id)] =
          kept_name(event.text(ChromeEvent::name)).text();
    } else if (key == "warpscopeOrigin" && !fields.empty()) {
      const auto origin = fields.front().value;
      trace.tool = "a Warpscope trace";
      trace.own_origin = origin == "modelled"    ? Origin::modelled
                         : origin == "estimated" ? Origin::estimated
                                                 : Origin::measured;
    }
  }

 private:
  using enum ChromeEvent::Key;
  static constexpr std::size_t most_tracks = 1 << 16;

  void take_event(const ChromeEvent& event) {
    if (event.text(phase) == "M") return take_track_name(event);
    if (!gpu_of_process_.empty() && event.text(category).empty()) return take_xla_event(event);
    const auto kind = lower_case(event.text(category));
    if (kind == "cuda_runtime" || kind == "runtime" || kind == "cuda_driver")
      return add_call(event);
    const bool is_copy = kind == "gpu_memcpy" || kind == "memcpy";
    const bool is_memset = kind == "gpu_memset" || kind == "memset";
    const bool is_wait = kind == "cuda_sync" && event.text(name) == "Stream Wait Event";
    if (!is_copy && !is_memset && !is_wait && kind != "kernel") return;
    const int gpu = event.whole(device, event.whole(pid));
    const int queue = event.whole(stream, event.whole(tid));
    if (!is_wait) {
      add_span(event, {.kind = is_copy     ? Span::Kind::other
                               : is_memset ? Span::Kind::memset
                                           : Span::Kind::kernel,
                       .device = gpu,
                       .stream = queue});
    } else if (trace.waits.size() < most_trace_events) {
      trace.waits.push_back({gpu, queue, event.integer(correlation), event.whole(wait_stream, -1),
                             event.integer(wait_record)});
    }
  }

  void take_track_name(const ChromeEvent& event) {
    if (gpu_of_process_.size() + stream_of_thread_.size() >= most_tracks) return;
    const auto gpu = number_after("/device:GPU:", event.text(given_name));
    const auto queue = number_after("Stream #", event.text(given_name));
    if (gpu && event.text(name) == "process_name") {
      gpu_of_process_[event.integer(pid)] = static_cast<int>(*gpu);
      trace.tool = "the JAX or TensorFlow profiler";
    }
    if (queue && event.text(name) == "thread_name")
      stream_of_thread_[{event.integer(pid), event.integer(tid)}] = static_cast<int>(*queue);
  }

  // A GPU's other rows, such as "Steps", repeat the work of its streams.
  void take_xla_event(const ChromeEvent& event) {
    const auto gpu = gpu_of_process_.find(event.integer(pid));
    if (gpu == gpu_of_process_.end()) {
      if (event.number(correlation)) add_call(event);
      return;
    }
    const auto queue = stream_of_thread_.find({gpu->first, event.integer(tid)});
    if (queue == stream_of_thread_.end()) return;
    const auto what = event.text(name);
    add_span(event, {.kind = what.starts_with("Memcpy")   ? Span::Kind::other
                             : what.starts_with("Memset") ? Span::Kind::memset
                                                          : Span::Kind::kernel,
                     .device = gpu->second,
                     .stream = queue->second});
  }

  // PyTorch's profiler gives a time of 0 to what it could not time.
  std::optional<std::pair<double, double>> interval_of(const ChromeEvent& event) {
    const auto start = event.number(ChromeEvent::time);
    const double length = event.milliseconds(duration);
    if (!start || length < 0 || (*start == 0 && !trace.own_origin && gpu_of_process_.empty()))
      return std::nullopt;
    if (!zero_) zero_ = trace.own_origin ? 0 : *start;
    const auto from_zero = static_cast<double>((*start - *zero_) / 1000);
    return std::pair(from_zero, from_zero + length);
  }

  void add_call(const ChromeEvent& event) {
    if (event.text(duration).empty()) return;
    if (const auto interval = interval_of(event))
      trace.add(HostCall{kept_name(event.text(name)), interval->first, interval->second,
                         event.whole(tid)},
                event.integer(correlation));
  }

  void add_span(const ChromeEvent& event, Span span) {
    const auto interval = event.number(duration) ? interval_of(event) : std::nullopt;
    if (!interval) {
      // Other phases, such as the ends of flow arrows, have no duration.
      trace.untimed += event.text(phase) == "X" ? 1 : 0;
      return;
    }
    std::tie(span.start, span.end) = *interval;
    span.bytes = static_cast<double>(event.number(bytes).value_or(0));
    if (span.kind == Span::Kind::other) describe_chrome_copy(event, span);
    if (span.kind == Span::Kind::kernel && event.text(name) != "kernel")
      span.name = kept_name(event.text(name));
    if (trace.own_origin) restore_own_fields(event, span);
    trace.add(span, event.integer(correlation));
  }

  void restore_own_fields(const ChromeEvent& event, Span& span) {
    if (span.name.empty()) span.name = kept_name(event.text(span_name));
    span.call = kept_name(event.text(call));
    if (event.number(issued)) span.issued = event.milliseconds(issued);
    span.returned = event.milliseconds(returned);
    span.thread = event.whole(thread);
    if (event.number(after)) span.after = event.whole(after);
    span.lane = std::clamp(event.whole(lane), 0, 1 << 16);
    trace.own_lanes.try_emplace(span.lane, kept_name(event.text(lane_name)).text());
  }

  std::optional<long double> zero_;
  std::map<std::int64_t, int> gpu_of_process_;
  std::map<std::pair<std::int64_t, std::int64_t>, int> stream_of_thread_;
};

}  // namespace

RawTrace read_chrome_trace(ByteReader bytes) {
  const auto file = bytes.file_name();
  ChromeTraceReader reader;
  const auto damage = stream_trace_json(
      std::move(bytes),
      [&](std::string_view key, const auto& fields) { reader.take(key, fields); });
  auto& trace = reader.trace;
  if (damage.is_cut_off && trace.spans.empty()) {
    throw BadInput(
        say("{file}: the trace is cut off before its first complete GPU operation. The profiler "
            "may have been stopped while it wrote.",
            {{"file", file}}));
  }
  if (damage.is_cut_off)
    trace.warnings.push_back(
        say("The file is cut off, so the end of the trace is missing. Every complete event before "
            "the cut was read."));
  if (damage.mended + damage.left_out > 0) {
    trace.warnings.push_back(
        say("Parts of the file are not valid JSON. Events that were mended: {mended}. Events that "
            "were left out: {left_out}.",
            {{"mended", damage.mended}, {"left_out", damage.left_out}}));
  }
  return std::move(trace);
}

}  // namespace warpscope::trace
