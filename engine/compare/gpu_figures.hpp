#pragma once

#include "engine/model/run.hpp"

// A run's metrics sum up its GPUs, by the slowest or by the first. Each GPU's own figures, and each
// pair's, are read from its charts, which result files of every version hold.
namespace warpscope::compare {

// One GPU, or the direction from it to another.
struct Subject {
  int gpu = 0;
  std::optional<int> to;

  auto operator<=>(const Subject&) const = default;
  Text name() const;
};

// One test, such as uploads from pinned memory.
struct GpuTest {
  // Where a GPU or pair has no value, `shown` says why, if the run does.
  std::map<Subject, Metric> figures;
  bool is_main = false;          // it is missed if a later run lacks it
  bool needs_same_gpus = false;  // its figures depend on which other GPUs take part
};

// By ids that are the same for every tool that does the same test.
std::map<std::string, GpuTest> gpu_tests_of(const Run& run);

// False if both have figures for each GPU, but of different GPUs. Two runs on one GPU each count as
// the same, whatever its number.
bool have_same_gpus(const Run& one, const Run& other);

}  // namespace warpscope::compare
