#pragma once

#include "engine/core/context.hpp"
#include "engine/matrix/storage.hpp"
#include "engine/matrix/threshold.hpp"

namespace warpscope::experiments::norm_map {

// A and B as they were given, and the norms of their stored values.
struct Operands {
  std::shared_ptr<const matrix::Matrix> a;
  std::shared_ptr<const matrix::Matrix> b;  // may be the same as a
  spamm::Precision precision = spamm::Precision::fp32;
  matrix::NormMaps norms;
  double norm_a = 0;
  std::int64_t nonzero_products = 0;

  matrix::RowSource stored_a() const { return matrix::stored_rows(*a, precision); }
  matrix::RowSource stored_b() const { return matrix::stored_rows(*b, precision); }
  matrix::Shape shape_of_c() const { return {a->shape.rows, b->shape.columns, a->shape.tile}; }
};

// The values that decide what load_operands() gives.
Values operand_key(const Context& context);

// Generates or reads them. Throws BadInput.
Operands load_operands(Context& context);

}  // namespace warpscope::experiments::norm_map
