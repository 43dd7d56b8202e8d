#include "engine/experiments/bandwidth/copy_methods.hpp"

#include <algorithm>
#include <array>

#include "engine/model/bars.hpp"

namespace warpscope::experiments::bandwidth {
namespace {

Bar bar_of(const MethodResult& result, Text name) {
  if (result.method == CopyMethod::both_by_kernel)
    return {std::move(name), Role::kernel, result.samples.at(0), say("each direction")};
  return {std::move(name), result.is_upload ? Role::upload : Role::download, result.samples.at(0),
          result.is_upload ? say("upload") : say("download")};
}

Text label_of(const MethodResult& result) {
  const std::vector<Argument> method{{"method", name_of(result.method)}};
  return result.method == CopyMethod::both_by_kernel ? say("Each direction: {method}", method)
         : result.is_upload                          ? say("Upload: {method}", method)
                                                     : say("Download: {method}", method);
}

void judge_node(Context& context, const std::vector<MethodResult>& rates) {
  const auto near = std::ranges::find(rates, CopyMethod::near_node, &MethodResult::method);
  if (near == rates.end()) return;
  const auto far = std::ranges::find(rates, CopyMethod::pinned, &MethodResult::method);
  const std::vector<Argument> values{
      {"node", context.integer("numa-node")},
      {"up", 100 * far[0].samples.median / near[0].samples.median, "%"},
      {"down", 100 * far[1].samples.median / near[1].samples.median, "%"}};
  context.send(
      finding(Severity::info,
              say("With memory on NUMA node {node}, uploads reach {up} and downloads {down} of the "
                  "speed that they have on the GPU's own node.",
                  values),
              say("Copies with pinned memory on the two nodes were timed alternately."),
              say("Start your program on the GPU's NUMA node, for example with numactl.")));
}

}  // namespace

Text name_of(CopyMethod method) {
  const std::array names{
      say("Pageable"),           say("Pinned"),    say("Registered"),   say("Write-combined"),
      say("Pinned, GPU's node"), say("By kernel"), say("Both at once"), say("Both by kernel")};
  return names.at(static_cast<std::size_t>(method));
}

std::string MethodResult::metric_id() const {
  constexpr std::array names{"pageable",  "pinned", "registered", "write_combined",
                             "near_node", "kernel", "both"};
  if (method == CopyMethod::both_by_kernel) return "both_kernel_gbps";
  return std::string(is_upload ? "h2d_" : "d2h_") + names.at(static_cast<std::size_t>(method)) +
         "_gbps";
}

void report_methods(Context& context, std::size_t bytes, const std::vector<MethodResult>& rates) {
  std::vector<Bar> of_memory;
  std::vector<Bar> of_copy_methods;
  for (const auto& rate : rates) {
    if (rate.method < CopyMethod::kernel) of_memory.push_back(bar_of(rate, name_of(rate.method)));
    if (rate.method == CopyMethod::pinned)
      of_copy_methods.push_back(bar_of(rate, say("By copy engine")));
    if (rate.method >= CopyMethod::kernel)
      of_copy_methods.push_back(bar_of(rate, name_of(rate.method)));
    // The sweep has already sent the metrics for pageable and pinned memory.
    if (rate.method > CopyMethod::pinned)
      context.send(rate.samples.as_metric(rate.metric_id(), label_of(rate), "GB/s"));
  }
  const std::vector<Argument> size{{"size", bytes, "B"}};
  const Axis speed{.label = say("Bandwidth in that direction"), .unit = "GB/s"};
  context.send(bars_chart("memory", say("Kinds of host memory, at {size}", size),
                          say("Copy methods"), 0, speed, of_memory));
  context.send(bars_chart("movers", say("Copy engine or kernel, at {size}", size),
                          say("Copy methods"), 0, speed, of_copy_methods));
  judge_node(context, rates);
}

void report_latencies(Context& context, const std::vector<MethodResult>& times) {
  std::vector<Bar> bars;
  for (auto time : times) {
    if (time.method == CopyMethod::pinned) {
      context.send(
          time.is_upload
              ? time.samples.as_metric("h2d_latency_ms", say("Latency of a small upload"), "ms")
              : time.samples.as_metric("d2h_latency_ms", say("Latency of a small download"), "ms"));
    }
    time.samples = time.samples.scaled(1e3);
    bars.push_back(bar_of(time, name_of(time.method)));
  }
  context.send(bars_chart(
      "latency", say("Latency of one synchronised copy of {size}", {{"size", latency_bytes, "B"}}),
      say("Copy methods"), 1, {.label = say("Time"), .unit = "µs"}, bars));
}

}  // namespace warpscope::experiments::bandwidth
