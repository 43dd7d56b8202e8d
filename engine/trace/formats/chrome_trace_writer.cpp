#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "engine/io/json_document.hpp"
#include "engine/trace/formats/raw_trace.hpp"

namespace warpscope::trace {
namespace {

constexpr int host_process = 1'000'000;  // a GPU's pid is its device number

// As the PyTorch profiler names them, which other tools know.
std::pair<std::string, std::string> category_and_name(const Span& span) {
  const std::string host = span.is_pageable ? "Pageable" : "Pinned";
  switch (span.kind) {
    case Span::Kind::upload:
      return {"gpu_memcpy", "Memcpy HtoD (" + host + " -> Device)"};
    case Span::Kind::download:
      return {"gpu_memcpy", "Memcpy DtoH (Device -> " + host + ")"};
    case Span::Kind::kernel:
      return {"kernel", span.name.empty() ? "kernel" : span.name.text()};
    case Span::Kind::memset:
      return {"gpu_memset", "Memset (Device)"};
    default:
      return {"gpu_memcpy",
              span.is_pageable ? "Memcpy (Pageable)" : "Memcpy DtoD (Device -> Device)"};
  }
}

nlohmann::json event_of(const Chart& timeline, const Span& span) {
  const auto [category, name] = category_and_name(span);
  nlohmann::json arguments{{"device", span.device},
                           {"stream", span.stream},
                           {"bytes", span.bytes},
                           {"lane", span.lane},
                           {"lane_name", in_english(category_at(timeline.y, span.lane))},
                           {"host_thread", span.thread}};
  if (span.issued)
    arguments.update({{"call", span.call.text()},
                      {"issued_us", 1e3 * *span.issued},
                      {"returned_us", 1e3 * span.returned}});
  if (span.kind != Span::Kind::kernel && !span.name.empty())
    arguments["span_name"] = span.name.text();
  if (span.after) arguments["after_span"] = *span.after;
  return {{"ph", "X"},
          {"cat", category},
          {"name", name},
          {"pid", span.device},
          {"tid", span.stream},
          {"ts", 1e3 * span.start},
          {"dur", 1e3 * (span.end - span.start)},
          {"args", std::move(arguments)}};
}

}  // namespace

void write_chrome_trace(const Run& run, const Chart& timeline, const ByteSink& sink) {
  std::string text = R"({"warpscopeOrigin": ")" +
                     in_english(describe_origin(timeline.origin.value_or(run.start.origin))) +
                     R"(", "displayTimeUnit": "ms", "traceEvents": [)";
  const char* separator = "\n";
  const auto write = [&](const nlohmann::json& event) {
    text.append(std::exchange(separator, ",\n")).append(json_text(event));
    if (text.size() > 1 << 20) sink(std::exchange(text, {}));
  };
  std::set<std::pair<int, int>> tracks;
  const auto name_track = [&](int process, int thread) {
    if (!tracks.emplace(process, thread).second) return;
    const bool is_host = process == host_process;
    write({{"ph", "M"},
           {"name", "process_name"},
           {"pid", process},
           {"args", {{"name", is_host ? "Host" : "GPU " + std::to_string(process)}}}});
    write({{"ph", "M"},
           {"name", "thread_name"},
           {"pid", process},
           {"tid", thread},
           {"args", {{"name", (is_host ? "thread " : "stream ") + std::to_string(thread)}}}});
  };
  for (const auto& span : timeline.spans) {
    name_track(span.device, span.stream);
    write(event_of(timeline, span));
  }
  for (const auto& call : timeline.calls) {
    name_track(host_process, call.thread);
    write({{"ph", "X"},
           {"cat", "cuda_runtime"},
           {"name", call.name.text()},
           {"pid", host_process},
           {"tid", call.thread},
           {"ts", 1e3 * call.start},
           {"dur", 1e3 * (call.end - call.start)}});
  }
  sink(text + "\n]}\n");
}

}  // namespace warpscope::trace
