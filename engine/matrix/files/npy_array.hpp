#pragma once

#include <cstdint>

#include "engine/io/byte_reader.hpp"

namespace warpscope::matrix {

// One array in NumPy's format, versions 1 to 3, read from front to back.
class NpyArray {
 public:
  // Reads the header.
  explicit NpyArray(ByteReader bytes);

  const std::vector<double>& shape() const { return shape_; }
  bool is_fortran_order() const { return is_fortran_order_; }
  double count() const;
  std::size_t item_bytes() const { return item_bytes_; }

  // Refuses anything but real numbers, and a file that is too short for its shape.
  void require_numbers() const;
  // The next items, as they are stored.
  void read_items(std::span<char> block);
  void decode(const char* items, std::span<double> numbers) const;
  // Reads on to the end, where a packed file has its checksum.
  void finish();

  // All of it, in the order in which it is stored.
  std::vector<double> numbers(double free_bytes);
  // Of an array that holds one word.
  std::string word();

  [[noreturn]] void refuse(Text text) const { bytes_.refuse(std::move(text)); }

 private:
  using Decoder = void (*)(const char*, std::span<double>, bool);

  void parse_header(std::string_view header);
  Decoder decoder() const;
  [[noreturn]] void refuse_as_cut_off(double bytes) const;

  ByteReader bytes_;
  std::vector<double> shape_;
  bool is_fortran_order_ = false;
  std::string type_;  // such as "<f8"
  char kind_ = 0;
  std::size_t item_bytes_ = 0;
  double bytes_read_ = 0;
};

}  // namespace warpscope::matrix
