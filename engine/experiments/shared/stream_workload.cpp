#include "engine/experiments/shared/stream_workload.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "engine/base/parallel.hpp"
#include "kernels/overlap/unit_circle.hpp"

namespace warpscope::experiments {
namespace {

// From 1 to 257, scrambled so that no two chunks look alike.
float input_at(std::size_t index) {
  const auto scrambled = static_cast<std::uint32_t>(index) * 0x9E3779B1U;
  return 1 + static_cast<float>(static_cast<int>(scrambled >> 16)) / 256;
}

template <class IsRight>
bool all_right(std::span<const float> values, const std::stop_token& stop, IsRight is_right) {
  std::atomic<bool> right = true;
  parallel_ranges(values.size(), stop, [&](std::size_t begin, std::size_t end) {
    bool wrong = false;
    for (auto index = begin; index < end; ++index) {
      wrong |= !is_right(index, values[index]);
    }
    if (wrong) right = false;
  });
  return right;
}

}  // namespace

std::vector<Chunk> split(std::size_t count, int parts) {
  const auto pieces = std::min<std::size_t>(count, parts);
  std::vector<Chunk> chunks(pieces);
  for (std::size_t piece = 0; piece < pieces; ++piece) {
    const auto first = count * piece / pieces;
    chunks[piece] = {first, count * (piece + 1) / pieces - first};
  }
  return chunks;
}

void write_input(std::span<float> input, const std::stop_token& stop) {
  parallel_ranges(input.size(), stop, [&](std::size_t begin, std::size_t end) {
    for (auto index = begin; index < end; ++index) input[index] = input_at(index);
  });
}

void poison(std::span<float> output, const std::stop_token& stop) {
  parallel_ranges(output.size(), stop, [&](std::size_t begin, std::size_t end) {
    std::ranges::fill(output.subspan(begin, end - begin), NAN);
  });
}

bool is_input(std::span<const float> values, const std::stop_token& stop) {
  return all_right(values, stop,
                   [](std::size_t index, float value) { return value == input_at(index); });
}

// The vector add's sums are exact. The other kernel needs a tolerance: sinf and cosf are accurate
// to 2 ulp, and its results reach 1278, where floats are 1.2e-4 apart.
bool Workload::is_right_at(std::size_t index, float value) const {
  if (is_vector_add)
    return value == input_at(index) + static_cast<float>(repeats) * input_at(count + index);
  return std::abs(value - (input_at(index) + kernels::index_tag(index))) <= 5e-4F;
}

bool is_answer(std::span<const float> output, const std::stop_token& stop,
               const Workload& workload) {
  return all_right(output, stop, [&](std::size_t index, float value) {
    return workload.is_right_at(index, value);
  });
}

}  // namespace warpscope::experiments
