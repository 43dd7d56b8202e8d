#pragma once

#include <array>
#include <set>

#include "engine/experiments/overlap/way.hpp"

// Heat maps against stream count and size.
namespace warpscope::experiments::overlap {

constexpr std::array stream_counts{1, 2, 4, 8, 16, 32, 64};

std::set<Way> ways_at_smaller_sizes(std::size_t count);
std::vector<Chart> maps_of(const Way& chosen, const Times& times);

}  // namespace warpscope::experiments::overlap
