#pragma once

#include "engine/matrix/matrix.hpp"
#include "engine/spamm/subnormals.hpp"

// Compressed sparse rows (CSR), the form in which sparse libraries take a matrix.
namespace warpscope::matrix {

template <class Number>
struct Csr {
  std::vector<int> starts{0};  // of each row in the other two, and the end of the last
  std::vector<int> columns;    // rising within a row
  std::vector<Number> values;

  int rows() const { return static_cast<int>(starts.size()) - 1; }
};

// What a CSR product of A and B takes.
struct CsrWork {
  double entries = 0;  // of A and B together
  double multiplications = 0;
};
CsrWork csr_work_of(const RowSource& a, const RowSource& b, const std::stop_token& stop);

template <class Number>
Csr<Number> csr_of(const RowSource& source, const std::stop_token& stop);

// One matrix from bands of rows, top first.
template <class Number>
Csr<Number> stacked(const std::vector<Csr<Number>>& bands);

template <class Number>
RowSource rows_of(Csr<Number> matrix, const Shape& shape);

// A·B by Eigen, in this many bands of rows, which all threads share. B has `columns` columns.
template <class Number>
std::vector<Csr<Number>> multiply_csr(const Csr<Number>& a, const Csr<Number>& b, int columns,
                                      int bands, spamm::Subnormals subnormals,
                                      const std::stop_token& stop);

}  // namespace warpscope::matrix
