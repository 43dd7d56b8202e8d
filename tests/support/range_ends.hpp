#pragma once

#include <string>

namespace warpscope::test {

// Runs each numeric parameter of every experiment at both ends of its range, through the command
// line and its engine. A run may be refused, time out or not converge, but may not fail in any
// other way. Returns the number of runs that finished.
int run_at_range_ends(bool on_gpu);

}  // namespace warpscope::test
