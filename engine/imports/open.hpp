#pragma once

#include "engine/core/run.hpp"

// Result files, and the output of other tools. Everything here throws BadInput.
namespace warpscope::imports {

std::vector<Run> open_runs(const std::string& path);
std::vector<Run> parse_runs(std::istream& input, const std::string& file_name);

// Whether a file is more likely for the above than a table of numbers, by its beginning.
bool holds_runs(const std::string& path);

}  // namespace warpscope::imports
