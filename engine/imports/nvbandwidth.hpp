#pragma once

#include "engine/imports/tools.hpp"

namespace warpscope::imports {

// What nvbandwidth said, in either of its formats.
struct NvbandwidthOutput {
  struct Test {
    std::string name;
    std::vector<NumberGrid> grids;  // a bidirectional peer test has each direction and their sum
  };

  std::string version;
  std::vector<std::string> gpus;
  std::vector<Test> tests;
  std::vector<std::string> errors;
  std::size_t surplus_rows = 0;  // below the rows that their test should have
};

inline bool is_square_test(std::string_view name) {
  return name.find("device_to_device") != std::string_view::npos;
}

// One run for copies to and from the host, and one for the GPU pairs if they were tested.
std::vector<Run> runs_of(const NvbandwidthOutput& output);

}  // namespace warpscope::imports
