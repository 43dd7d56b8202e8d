#pragma once

#include <cstdint>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// Sets words[i] = before + i + 1. That is never 0, so a written word cannot be
// mistaken for one in a fresh page.
void touch(std::uint64_t* words, std::size_t before, std::size_t count);

}  // namespace warpscope::kernels
