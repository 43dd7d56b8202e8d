#pragma once

#include "engine/compare/comparison.hpp"
#include "engine/compare/gpu_figures.hpp"

// Compares two runs GPU by GPU and pair by pair.
namespace warpscope::compare {

struct GpuChange {
  Subject subject;
  Change change;
};

struct GpuChanges {
  // For each test, the GPUs or pairs that had a figure before.
  std::vector<std::vector<GpuChange>> tests;
  int unmatched = 0;  // figures from before that nothing can be compared with
  bool has_same_gpus = true;

  // Of all tests, the worst first.
  std::vector<GpuChange> ranked() const;
};

GpuChanges gpu_changes_between(const Run& before, const Run& after);

// A GPU, a pair, or all of either, that is slower or has lost figures.
struct Cause {
  Text who;
  GpuChange worst;
  int figures = 0;

  Text sentence() const;
};

// Takes the tests of any number of runs. A GPU that slows nearly all its pairs is one cause. The
// worst comes first.
std::vector<Cause> causes_among(std::vector<std::vector<GpuChange>> tests, double allowed_share);

}  // namespace warpscope::compare
