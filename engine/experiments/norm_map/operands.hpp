#pragma once

#include "engine/core/context.hpp"
#include "engine/matrix/storage.hpp"
#include "engine/matrix/threshold.hpp"
#include "engine/spamm/arguments.hpp"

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
  // Stored whole, as on a card.
  double bytes_of(const matrix::Matrix& operand) const {
    return 1.0 * operand.shape.rows * operand.shape.columns *
           static_cast<double>(spamm::input_bytes(precision));
  }
  matrix::Shape shape_of_c() const { return {a->shape.rows, b->shape.columns, a->shape.tile}; }
};

spamm::Precision precision_of(const Context& context);

// The values that decide what the operands are, and how they are stored on the device.
Values operand_key(const Context& context);

// Generates or reads them. Throws BadInput.
Operands load_operands(Context& context);

}  // namespace warpscope::experiments::norm_map
