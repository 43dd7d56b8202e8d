#pragma once

#include <array>
#include <set>

#include "engine/experiments/overlap/pipeline_variant.hpp"

// Heat maps against stream count and size.
namespace warpscope::experiments::overlap {

inline constexpr std::array<int, 7> stream_counts{1, 2, 4, 8, 16, 32, 64};

std::set<PipelineVariant> variants_at_smaller_sizes(std::size_t count);
// For the curves and maps, if they leave out something that the user chose.
Text plain_variants_caption(const PipelineVariant& chosen);
std::vector<Chart> maps_of(const PipelineVariant& chosen, const Times& times);

}  // namespace warpscope::experiments::overlap
