#pragma once

#include "app/cli/options.hpp"
#include "engine/server/experiment_runner.hpp"

namespace warpscope::cli {

// The runs that the options ask for, before devices are assigned. Throws BadInput.
std::vector<Request> checked_requests(const Options& options, const ExperimentRunner& runner);
// Checks all that the runs will write, with the result file unless that is empty, against each
// other and against all that they will read. Throws as check_outputs().
void check_files_of(const std::vector<Request>& requests, const std::string& result_file,
                    const Options& options, const ExperimentRunner& runner);
// Assigns each request to the devices that --device names. Throws BadInput.
std::vector<Request> on_devices(const std::vector<Request>& each_device, const Options& options,
                                const ExperimentRunner& runner, int gpu_count);

}  // namespace warpscope::cli
