#pragma once

#include "engine/model/run.hpp"

// Result files, traces, and the output of other tools. Everything here throws BadInput.
namespace warpscope::imports {

// Is given the share that has been read. It may throw.
using ReadProgress = std::function<void(double)>;

std::vector<Run> open_runs(const std::string& path, const ReadProgress& progress = [](double) {});
std::vector<Run> parse_runs(
    std::istream& input, const std::string& file_name,
    const ReadProgress& progress = [](double) {});

// Whether a file is more likely for the above than a table of numbers, by its beginning.
bool holds_runs(const std::string& path);

}  // namespace warpscope::imports
