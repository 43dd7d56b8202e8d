#pragma once

#include "engine/core/experiment.hpp"
#include "engine/core/hardware.hpp"
#include "engine/core/run.hpp"

namespace warpscope::cli {

std::string summary_of(const Run& run, const Description& description);
std::string list_of(const std::vector<Description>& experiments);
std::string list_of(const Survey& survey);

// To standard output. Throws Failure.
void print(std::string_view text);
// One line on standard error.
void complain(std::string_view message);
// Redraws one line on standard error, if that is a terminal. An empty stage clears it.
void show_progress(const Progress& progress);

}  // namespace warpscope::cli
