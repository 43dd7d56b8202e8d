#pragma once

#include "engine/measure/sampling.hpp"

// The sheet that compares the methods of copying between the host and the GPU.
namespace warpscope::experiments::bandwidth {

inline constexpr std::size_t latency_bytes = 8;

enum class CopyMethod : std::uint8_t {
  pageable,
  pinned,
  registered,
  write_combined,
  near_node,
  kernel,
  both_by_engine,
  both_by_kernel
};

Text name_of(CopyMethod method);

struct MethodResult {
  CopyMethod method = CopyMethod::pinned;
  // both_by_kernel has one rate for both directions, which is stored as its upload.
  bool is_upload = true;
  Samples samples;

  std::string metric_id() const;
};

// With no results, these send empty charts, so that the page can be laid out.
void report_methods(Context& context, std::size_t bytes, const std::vector<MethodResult>& rates);
void report_latencies(Context& context, const std::vector<MethodResult>& times);

}  // namespace warpscope::experiments::bandwidth
