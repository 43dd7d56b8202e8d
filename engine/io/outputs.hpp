#pragma once

#include <string>
#include <vector>

namespace warpscope {

// Call this before long work, with all that it will write and read. Throws BadInput if an output
// would replace an input or another output, and Failure if one cannot be written.
void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);

// Whether saving at both paths would write one file, which need not exist yet. A device or a pipe
// is not replaced by saving, so it never counts.
bool is_same_output(const std::string& one, const std::string& other);

}  // namespace warpscope
