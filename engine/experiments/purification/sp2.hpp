#pragma once

#include <memory>

#include "engine/matrix/matrix.hpp"
#include "engine/measure/context.hpp"
#include "engine/spamm/spamm.hpp"

namespace warpscope::experiments::purification {

// Of X and its square, in float64.
struct Sums {
  double trace = 0;
  double trace_of_square = 0;
  double idempotency = 0;  // ‖X² − X‖
};

template <class Number>
Sums sums_of_row(int row, const warpscope::spamm::TileRow<Number>& x,
                 const warpscope::spamm::TileRow<Number>& square, int tile) {
  const auto trace_of = [&](const warpscope::spamm::TileRow<Number>& tiles) {
    const auto index =
        static_cast<int>(std::ranges::find(tiles.columns, row) - tiles.columns.begin());
    double trace = 0;
    for (int i = 0; index < tiles.size() && i < tile; ++i) trace += tiles.tile(index)[i * tile + i];
    return trace;
  };
  return {trace_of(x), trace_of(square),
          warpscope::spamm::frobenius_norm(matrix::combined(1, square, -1, x).values)};
}
Sums add_up(const matrix::Shape& shape, const std::stop_token& stop,
            const std::function<Sums(int)>& of_row);

struct Step {
  Sums sums;
  matrix::NormMap norms;  // of X
  std::int64_t kept_products = 0;
  double milliseconds = 0;  // of the SpAMM call
};

// X and X² on one device.
class Squarer {
 public:
  virtual ~Squarer() = default;
  // Fills X² with NaN, so that a stale result cannot pass, and computes it again.
  virtual Step square(double tau) = 0;
  // X becomes 2X − X², or else X².
  virtual void advance(bool upwards) = 0;
  // Each is valid until the next call of any function here.
  virtual matrix::RowSource x() = 0;
  virtual matrix::RowSource squared() = 0;
};

// X must already be rounded to the precision.
using SquarerFactory = std::unique_ptr<Squarer> (*)(Context&, const matrix::RowSource& x,
                                                    warpscope::spamm::Precision);

struct Problem {
  const matrix::Matrix& h;
  int occupied = 0;
  double tau = 0;
  warpscope::spamm::Precision precision = warpscope::spamm::Precision::fp32;
};

struct Purified {
  enum class Ending : std::uint8_t { floor, too_coarse, no_gap };

  Ending ending = Ending::floor;
  std::vector<Step> steps;
  matrix::Matrix density;  // if it reached its floor
  double commutator_error = 0;
};

// `after_step` is given all steps so far. Throws Failure if a square is wrong.
Purified purify(Context& context, SquarerFactory make_squarer, const Problem& problem,
                const std::function<void(const std::vector<Step>&)>& after_step = {});

// The experiment itself, which is the same on every device.
void study(Context& context, SquarerFactory make_squarer);

}  // namespace warpscope::experiments::purification
