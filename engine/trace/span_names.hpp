#pragma once

#include "engine/model/chart.hpp"

// Operations that are told from ordinary kernels and copies by the names that the readers give
// them.
namespace warpscope::trace {

inline constexpr std::string_view graph_launch_prefix = "CUDA graph ";
inline constexpr std::string_view page_fault_name = "Page migration (fault)";
inline constexpr std::string_view speculative_migration_name = "Page migration (speculative)";
inline constexpr std::string_view other_migration_name = "Page migration";

// A whole CUDA graph, whose kernels the profiler did not list.
inline bool is_graph_launch(const Span& span) {
  return span.name.text().starts_with(graph_launch_prefix);
}
// Of unified memory, which the driver moves without a call of the program's.
inline bool is_migration_on_demand(const Span& span) {
  return span.name.text() == page_fault_name || span.name.text() == speculative_migration_name;
}

}  // namespace warpscope::trace
