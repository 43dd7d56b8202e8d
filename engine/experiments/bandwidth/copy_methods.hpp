#pragma once

#include "engine/measure/sampling.hpp"

// The sheet that compares the ways across the link.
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
  bool is_upload =
      true;  // one kernel moves both directions at one rate, which counts as its upload
  Samples samples;

  std::string metric_id() const;
};

// With no results, their charts are announced.
void report_methods(Context& context, std::size_t bytes, const std::vector<MethodResult>& rates);
void report_latencies(Context& context, const std::vector<MethodResult>& times);

}  // namespace warpscope::experiments::bandwidth
