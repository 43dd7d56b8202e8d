#pragma once

#include <cstddef>
#include <cstdint>

// What the copies carry. This header needs no toolkit, since host copies carry the same.
namespace warpscope::kernels {

// Every word differs from every other, so a piece that is lost, repeated or moved shows.
constexpr std::uint64_t pattern_word(std::size_t index) { return (index + 1) * 0x9E3779B97F4A7C15; }

constexpr std::size_t words_for(std::size_t bytes) { return (bytes + 7) / 8; }

// Only the first bytes of the last word may belong to a copy.
constexpr bool is_pattern(std::uint64_t word, std::size_t index, std::size_t bytes) {
  const std::size_t left = bytes - 8 * index;
  return (word ^ pattern_word(index)) << (left >= 8 ? 0 : 64 - 8 * left) == 0;
}

// On the GPU. With `inverted`, every bit is wrong: that is the poison.
void write_pattern(std::uint64_t* words, std::size_t bytes, bool inverted);
void flag_wrong_words(const std::uint64_t* words, std::size_t bytes, int* found_wrong);

}  // namespace warpscope::kernels
