#pragma once

#include <cstddef>
#include <cstdint>

// The test pattern that copies carry. Host copies use it too, so this header needs no CUDA toolkit.
namespace warpscope::kernels {

// Every word is different, so a piece that is lost, repeated or misplaced is detected.
constexpr std::uint64_t pattern_word(std::size_t index) { return (index + 1) * 0x9E3779B97F4A7C15; }

constexpr std::size_t words_for(std::size_t bytes) { return (bytes + 7) / 8; }

// A copy may end partway through its last word, so compare only the bytes that belong to it.
constexpr bool is_pattern(std::uint64_t word, std::size_t index, std::size_t bytes) {
  const std::size_t left = bytes - 8 * index;
  return (word ^ pattern_word(index)) << (left >= 8 ? 0 : 64 - 8 * left) == 0;
}

// These run on the GPU. `inverted` flips every bit, which poisons a destination before a copy.
void write_pattern(std::uint64_t* words, std::size_t bytes, bool inverted);
void flag_wrong_words(const std::uint64_t* words, std::size_t bytes, int* found_wrong);

}  // namespace warpscope::kernels
