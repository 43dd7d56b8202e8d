#pragma once

#include "engine/core/hardware.hpp"
#include "engine/matrix/matrix.hpp"
#include "engine/spamm/parallel.hpp"

namespace warpscope::experiments::norm_map {

// Rows start on 16 bytes, which vector loads need.
inline std::size_t leading_of(const matrix::Shape& shape) { return (shape.columns + 7UL) / 8 * 8; }
inline std::size_t dense_count(const matrix::Shape& shape) {
  return shape.rows * leading_of(shape);
}

// A row-major matrix in host memory, zeros and all, as BLAS libraries and the card take it.
template <class Number>
class DenseRows {
 public:
  DenseRows(Hardware& hardware, const matrix::Shape& shape)
      : shape_(shape), entries_(hardware, Memory::pageable, dense_count(shape)) {}

  DenseRows(Hardware& hardware, const matrix::RowSource& source, const std::stop_token& stop)
      : DenseRows(hardware, source.shape) {
    spamm::parallel_for(shape_.tile_rows(), stop, [&](int row) {
      spamm::scatter_row(shape_, row, source.row(row), line(row * shape_.tile), leading());
    });
  }

  const matrix::Shape& shape() const { return shape_; }
  int leading() const { return static_cast<int>(leading_of(shape_)); }
  Number* line(int row) const { return entries_.data() + row * leading_of(shape_); }
  std::size_t bytes() const { return entries_.bytes(); }

  matrix::RowSource rows() const {
    return {shape_, [this](int row) {
              return spamm::gather_row<double>(shape_, row, line(row * shape_.tile), leading());
            }};
  }

 private:
  matrix::Shape shape_;
  Buffer<Number> entries_;
};

}  // namespace warpscope::experiments::norm_map
