#pragma once

#include "tests/support/runs.hpp"

namespace warpscope::test {

// Runs the experiment again and again, and refuses a later allocation each time. Every run must say
// that memory ran out or do without it, a failed one must hold nothing, and the last must be right.
// Returns how many allocations were refused.
int refuse_each_allocation_in_turn(const Request& request);

}  // namespace warpscope::test
