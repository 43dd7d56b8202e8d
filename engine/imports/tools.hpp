#pragma once

#include "engine/health/pairs.hpp"
#include "engine/imports/lines.hpp"
#include "engine/model/run.hpp"

// Each reader returns no runs if the text has no output of its tool, and throws BadInput if that
// output is damaged.
namespace warpscope::imports {

std::vector<Run> read_nvbandwidth_json(std::string_view text, const std::string& file_name);
std::vector<Run> read_nvbandwidth_text(const Lines& lines, const std::string& file_name);
std::vector<Run> read_bandwidth_test(const Lines& lines, const std::string& file_name);
std::vector<Run> read_p2p_test(const Lines& lines, const std::string& file_name);
std::vector<Run> read_simple_p2p(const Lines& lines, const std::string& file_name);

// An empty run of one of our experiments, marked as imported from a tool. It is not verified.
Run imported_run(const std::string& experiment, const std::string& tool,
                 const std::vector<std::string>& gpu_names);

// Adds the runs of one piece of output. If that is cut off in a result, which begins at `cut`, they
// warn of it, or else the run before them does. With no run at all it throws BadInput.
void add_runs(std::vector<Run>& all, std::vector<Run> runs, const Line* cut,
              const std::string& file_name);

Metric imported_rate(std::string id, Text label, double gbps, int place);
// Each value is multiplied by the factor. With `by_receiver`, the grid's rows are the GPUs that
// receive.
health::PairMatrix pairs_of(const NumberGrid& grid, double factor = 1, bool by_receiver = false);
// 0, 1, 2 and so on.
std::vector<int> gpu_numbers(std::size_t count);

}  // namespace warpscope::imports
