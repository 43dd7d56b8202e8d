#include "engine/matrix/dense_rows.hpp"

#include <bit>

#include "engine/base/parallel.hpp"

namespace warpscope::matrix {
namespace {

using spamm::Precision;

// The bits of a number that the format holds exactly. Both formats are a float's bits, cut short:
// fp16 once its exponent has been moved to the bottom of a float's range.
template <Precision Format>
struct SixteenBits {
  SixteenBits() = default;
  explicit SixteenBits(double value) {
    const auto of_float = std::bit_cast<std::uint32_t>(
        static_cast<float>(Format == Precision::fp16 ? value * 0x1p-112 : value));
    bits = static_cast<std::uint16_t>(Format == Precision::fp16
                                          ? (of_float >> 16 & 0x8000) | (of_float >> 13 & 0x7fff)
                                          : of_float >> 16);
  }
  std::uint16_t bits = 0;
};

}  // namespace

DenseRows::DenseRows(Hardware& hardware, const Shape& shape, Precision entries)
    : shape_(shape),
      entries_(entries),
      bytes_(hardware, Memory::pageable, dense_bytes(shape, entries)) {}

DenseRows::DenseRows(Hardware& hardware, const RowSource& source, Precision entries,
                     const std::stop_token& stop)
    : DenseRows(hardware, source.shape, entries) {
  parallel_for(shape_.tile_rows(), stop, [&](int row) {
    const auto write = [&]<class Number>(Number /*type*/) {
      spamm::scatter_row(shape_, row, source.row(row), line<Number>(row * shape_.tile), leading());
    };
    if (entries == Precision::fp64) return write(0.0);
    if (entries == Precision::fp16) return write(SixteenBits<Precision::fp16>());
    if (entries == Precision::bf16) return write(SixteenBits<Precision::bf16>());
    write(0.0F);
  });
}

RowSource DenseRows::rows() const {
  return {shape_, [this](int row) {
            const int first = row * shape_.tile;
            return entries_ == Precision::fp64
                       ? spamm::gather_row<double>(shape_, row, line<double>(first), leading())
                       : spamm::gather_row<double>(shape_, row, line<float>(first), leading());
          }};
}

}  // namespace warpscope::matrix
