#pragma once

#include <gmock/gmock.h>

#include "engine/base/errors.hpp"
#include "engine/model/run.hpp"
#include "engine/server/experiment_runner.hpp"

namespace warpscope::test {

using testing::HasSubstr;

ExperimentRunner real_engine();
Run run_in(ExperimentRunner& engine, const Request& request);
// On the CPU unless a GPU is given.
Run run_experiment(const std::string& id, const Settings& settings, std::optional<int> gpu = {});

// NaN if the run lacks it.
double metric_of(const Run& run, const std::string& id);
// Throws if the run lacks it.
const Chart& chart_of(const Run& run, const std::string& id);
testing::AssertionResult is_verified(const Run& run);

// Checks the published answers for SpAMM with generated matrices, and with the public sample.
void expect_known_spamm_answers(std::optional<int> gpu);
void expect_known_sample_answers(const std::string& pdb1aft, std::optional<int> gpu);
// The same for purification, against the chain's eigenvalues and those of the public sample.
void expect_known_purification_answers(std::optional<int> gpu);
void expect_known_band_energy(const std::string& poly16, std::optional<int> gpu);

// The book's answers for argon, in a short run of 500 atoms.
void expect_known_argon_answers(const std::string& precision, std::optional<int> gpu);

// The message of the BadInput that the work throws.
template <class Work>
std::string refusal_of(Work work) {
  try {
    work();
  } catch (const BadInput& error) {
    return error.what();
  }
  return "(it was accepted)";
}

}  // namespace warpscope::test
