#pragma once

#include "engine/matrix/files/reading.hpp"
#include "tests/support/files.hpp"
#include "tests/support/plain_spamm.hpp"

namespace warpscope::test {

using Entries = std::vector<double>;

Dense read_dense(const std::string& bytes, const std::string& name,
                 const matrix::Reading& reading = {});

// Runs a script in the folder, with numpy as np, scipy.io and scipy.sparse as sp. Returns what it
// prints, and throws if it fails.
std::string run_python(const ScratchFolder& folder, const std::string& script);
bool has_scipy();

}  // namespace warpscope::test
