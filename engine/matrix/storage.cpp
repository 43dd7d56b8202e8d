#include "engine/matrix/storage.hpp"

#include <cfloat>
#include <cmath>

#include "engine/core/errors.hpp"
#include "engine/spamm/parallel.hpp"

namespace warpscope::matrix {

RowSource stored_rows(const Matrix& matrix, spamm::Precision /*precision*/) {
  return {matrix.shape,
          [&matrix](int row) { return matrix.rows[row].converted<float>().converted<double>(); }};
}

void require_storable(const Matrix& matrix, spamm::Precision /*precision*/, const std::string& name,
                      const std::stop_token& stop) {
  const auto& shape = matrix.shape;
  spamm::parallel_for(shape.tile_rows(), stop, [&](int row) {
    const auto& values = matrix.rows[row].values;
    const auto found =
        std::ranges::find_if(values, [](double entry) { return !(std::abs(entry) <= FLT_MAX); });
    if (found == values.end()) return;
    const auto place = static_cast<std::size_t>(found - values.begin());
    const auto within = static_cast<int>(place % shape.tile_area());
    const int tile_column = matrix.rows[row].columns[place / shape.tile_area()];
    throw BadInput(
        say("{name}: the entry {value} at row {row}, column {column} is too large for fp32.",
            {{"name", name},
             {"value", *found},
             {"row", row * shape.tile + within / shape.tile + 1},
             {"column", tile_column * shape.tile + within % shape.tile + 1}}));
  });
}

Rounding rounding_of(spamm::Precision /*precision*/) {
  return {.of_sums = FLT_EPSILON / 2, .smallest = FLT_TRUE_MIN, .largest_sum = FLT_MAX};
}

}  // namespace warpscope::matrix
