#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

// The data, its division into chunks, and its right answer. Nothing here needs a GPU.
namespace warpscope::experiments {

// The vector add reads a second input array, which follows the first in the same buffer.
struct Workload {
  bool is_vector_add = false;
  int repeats = 1;
  std::size_t count = 0;  // elements in each input array

  std::size_t inputs() const { return is_vector_add ? 2 : 1; }
  bool is_right_at(std::size_t index, float value) const;
};

struct Chunk {
  std::size_t first = 0;
  std::size_t count = 0;
};

// Splits `count` elements into chunks whose sizes differ by at most one. With fewer elements than
// parts, each element is a chunk.
std::vector<Chunk> split(std::size_t count, int parts);

void write_input(std::span<float> input, const std::stop_token& stop);
void poison(std::span<float> output, const std::stop_token& stop);
bool is_input(std::span<const float> values, const std::stop_token& stop);
bool is_answer(std::span<const float> output, const std::stop_token& stop,
               const Workload& workload = {});

}  // namespace warpscope::experiments
