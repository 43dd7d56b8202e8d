#pragma once

#include <cstdint>

#include "kernels/course/common.hpp"

namespace warpscope::kernels {

// words[i] = before + i + 1, which is never the zero of a fresh page.
void touch(std::uint64_t* words, std::size_t before, std::size_t count);

}  // namespace warpscope::kernels
