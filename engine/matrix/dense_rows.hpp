#pragma once

#include "engine/matrix/matrix.hpp"
#include "engine/spamm/arguments.hpp"
#include "engine/system/hardware.hpp"

namespace warpscope::matrix {

// The leading dimension. Rows are aligned to 16 bytes, which vector loads need.
inline int leading_of(const Shape& shape) { return (shape.columns + 7) / 8 * 8; }

inline std::size_t dense_bytes(const Shape& shape, spamm::Precision entries) {
  return spamm::input_bytes(entries) * shape.rows * leading_of(shape);
}

// The precision that C is stored in.
inline spamm::Precision of_sums(spamm::Precision precision) {
  return precision == spamm::Precision::fp64 ? precision : spamm::Precision::fp32;
}

// A row-major matrix in host memory, zeros and all, as BLAS libraries and the GPU take it.
class DenseRows {
 public:
  DenseRows(Hardware& hardware, const Shape& shape, spamm::Precision entries);
  // The source must already be rounded to that precision.
  DenseRows(Hardware& hardware, const RowSource& source, spamm::Precision entries,
            const std::stop_token& stop);

  const Shape& shape() const { return shape_; }
  int leading() const { return leading_of(shape_); }
  std::size_t bytes() const { return bytes_.size(); }

  template <class Number = void>
  Number* line(int row) const {
    return reinterpret_cast<Number*>(bytes_.data() +
                                     spamm::input_bytes(entries_) * row * leading());
  }

  // Of fp32 or fp64 entries.
  RowSource rows() const;

 private:
  Shape shape_;
  spamm::Precision entries_;
  Buffer<std::byte> bytes_;
};

}  // namespace warpscope::matrix
