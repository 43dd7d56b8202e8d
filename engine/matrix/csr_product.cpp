#define EIGEN_MPL2_ONLY
#include <Eigen/SparseCore>

#include "engine/matrix/csr.hpp"

namespace warpscope::matrix {

// A CSR matrix is its transpose in Eigen's column-major form, so this forms Cᵀ = BᵀAᵀ. Eigen's
// row-major product would transpose its result twice to sort it.
template <class Number>
std::vector<Csr<Number>> multiply_csr(const Csr<Number>& a, const Csr<Number>& b, int columns,
                                      int bands, spamm::Subnormals subnormals,
                                      const std::stop_token& stop) {
  using Sparse = Eigen::SparseMatrix<Number>;
  const auto transposed_rows = [](const Csr<Number>& of, int width, int first, int end) {
    return Eigen::Map<const Sparse>(width, end - first, of.starts[end] - of.starts[first],
                                    &of.starts[first], of.columns.data(), of.values.data());
  };
  const auto first_row = [&](std::int64_t band) {
    return static_cast<int>(band * a.rows() / bands);
  };
  std::vector<Csr<Number>> c(bands);
  parallel_for(bands, stop, [&](int band) {
    const spamm::SubnormalScope scope(subnormals);
    const Sparse part = transposed_rows(b, columns, 0, b.rows()) *
                        transposed_rows(a, b.rows(), first_row(band), first_row(band + 1));
    c[band] = {{part.outerIndexPtr(), part.outerIndexPtr() + part.outerSize() + 1},
               {part.innerIndexPtr(), part.innerIndexPtr() + part.nonZeros()},
               {part.valuePtr(), part.valuePtr() + part.nonZeros()}};
  });
  return c;
}

template std::vector<Csr<float>> multiply_csr(const Csr<float>&, const Csr<float>&, int, int,
                                              spamm::Subnormals, const std::stop_token&);
template std::vector<Csr<double>> multiply_csr(const Csr<double>&, const Csr<double>&, int, int,
                                               spamm::Subnormals, const std::stop_token&);

}  // namespace warpscope::matrix
