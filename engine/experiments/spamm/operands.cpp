#include "engine/experiments/spamm/operands.hpp"

#include <array>
#include <cfloat>
#include <cmath>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/matrix/generators.hpp"
#include "engine/matrix/parameters.hpp"

namespace warpscope::experiments::spamm {
namespace {

std::string source_name(const Context& context, const std::string& parameter) {
  return to_string(context.value(context.has(parameter) ? parameter : "matrix"));
}

matrix::Matrix generate(Context& context, unsigned seed) {
  const auto job = matrix::job_for(context, say("Generating the matrix"), 0, 0.2);
  const auto& kind = context.word("matrix");
  const int n = context.integer("n");
  const int tile = context.integer("tile");
  const double scale = context.number("scale");
  if (kind == "random")
    return matrix::random_tiles(n, scale, context.number("fill"), tile, seed, job);
  const double decay = kind == "ones" ? 1 : context.number("decay");
  if (kind == "cluster")
    return matrix::cluster(n, scale, decay, context.integer("seed"), tile, job);
  return (kind == "algebraic" ? matrix::algebraic : matrix::exponential)(n, scale, decay, tile,
                                                                         job);
}

void require_product(const matrix::EntrySource& a, const matrix::EntrySource& b, bool has_own_b) {
  if (a.columns == b.rows) return;
  const std::vector<Argument> sides{
      {"m", a.rows}, {"k", a.columns}, {"rows", b.rows}, {"n", b.columns}};
  throw BadInput(
      has_own_b ? say("The shapes do not multiply: A is {m} × {k} and B is {rows} × {n}.", sides)
                : say("The shapes do not multiply: A is {m} × {k}, and with no B it is multiplied "
                      "by itself. Choose a B with {k} rows.",
                      sides));
}

matrix::Order find_order(Context& context, const matrix::EntrySource& a) {
  if (context.word("reorder") == "none") return {};
  if (a.rows != a.columns) {
    throw BadInput(say("--reorder rcm needs a square A, and this one is {rows} × {columns}.",
                       {{"rows", a.rows}, {"columns", a.columns}}));
  }
  return matrix::rcm_order(a, matrix::job_for(context, say("Reordering"), 0.2, 0.25));
}

std::shared_ptr<const matrix::Matrix> cut(Context& context,
                                          const std::shared_ptr<const matrix::Matrix>& whole,
                                          int tile, double most_bytes) {
  if (whole->shape.tile == tile) return whole;
  const matrix::Job job{.stop = context.stop_token(),
                        .free_bytes = std::min(most_bytes, matrix::room_for_tiles(context))};
  return std::make_shared<matrix::Matrix>(matrix::tiles_of(matrix::entries_of(*whole), tile, job));
}

// The checks add up whole rows of C, and those sums must still be numbers.
void require_checkable(const Operands& operands, const std::stop_token& stop) {
  const auto c = operands.shape_of_c();
  const double largest = DBL_MAX / 4 / std::sqrt(std::max(c.rows, c.columns));
  if (operands.norm_a * operands.norm_b <= largest) return;
  const std::array everything{HUGE_VAL};
  if (std::isfinite(operands.norm_a + operands.norm_b) &&
      operands.norms.skipped_bounds(everything, stop).front() <= largest)
    return;
  throw BadInput(
      say("The product overflows even fp64, or comes too near to that to be checked. Scale the "
          "matrices "
          "down."));
}

}  // namespace

Values originals_key(const Context& context) {
  auto key = context.values_of(
      {"a", "b", "table", "matrix", "n", "scale", "decay", "fill", "seed", "reorder"});
  if (context.has("fill")) key["tile"] = context.value("tile");  // it is tiles that are filled
  return key;
}

Originals load_originals(Context& context, std::vector<Note>& remarks) {
  const auto load = [&](const char* file, unsigned seed) -> matrix::AnyMatrix {
    if (context.has(file)) return matrix::read_parameter(context, file, remarks);
    return generate(context, seed);
  };
  std::optional a = load("a", 1);
  std::optional<matrix::AnyMatrix> b;
  if (context.has("b") || context.has("fill")) b = load("b", 2);
  const auto entries_of_b = matrix::entries_of(b ? *b : *a);
  require_product(matrix::entries_of(*a), entries_of_b, b.has_value());

  Originals originals{.order = find_order(context, matrix::entries_of(*a))};
  if (entries_of_b.rows == entries_of_b.columns) originals.column_order = originals.order;
  const auto into_tiles = [&](std::optional<matrix::AnyMatrix>& given,
                              const matrix::Order& columns) {
    auto whole = std::exchange(given, std::nullopt).value_or(matrix::Matrix());
    auto job = matrix::job_for(context, say("Cutting it into tiles"), 0.25, 0.25);
    job.can_reorder = originals.order.empty();
    const int tile = context.integer("tile");
    return std::make_shared<matrix::Matrix>(
        originals.order.empty() ? matrix::tiles_of(std::move(whole), tile, job)
                                : matrix::tiles_of(matrix::reordered(matrix::entries_of(whole),
                                                                     originals.order, columns),
                                                   tile, job));
  };
  originals.a = into_tiles(a, originals.order);
  originals.b = b ? into_tiles(b, originals.column_order) : originals.a;
  return originals;
}

Operands make_operands(Context& context, Originals originals, int tile,
                       warpscope::spamm::Precision precision, double most_bytes) {
  const auto& stop = context.stop_token();
  const bool has_own_b = originals.b != originals.a;
  Operands operands{std::move(originals), precision};
  operands.a = cut(context, operands.a, tile, most_bytes);
  operands.b = has_own_b ? cut(context, operands.b, tile, most_bytes) : operands.a;
  const auto& order = operands.order;
  matrix::require_storable(*operands.a, precision, source_name(context, "a"), stop, order, order);
  if (has_own_b) {
    matrix::require_storable(*operands.b, precision, source_name(context, "b"), stop, order,
                             operands.column_order);
  }
  operands.norms.a = matrix::norm_map_of(operands.stored_a(), stop);
  operands.norms.b = has_own_b ? matrix::norm_map_of(operands.stored_b(), stop) : operands.norms.a;
  operands.norm_a = matrix::frobenius_norm(*operands.a, stop);
  operands.norm_b = has_own_b ? matrix::frobenius_norm(*operands.b, stop) : operands.norm_a;
  require_checkable(operands, stop);
  operands.nonzero_products = operands.norms.count_kept(0);
  return operands;
}

void choose_subnormals(const Context& context, Operands& operands, double norm_of_product) {
  using warpscope::spamm::Subnormals;
  const auto flushed = matrix::rounding_of(operands.precision, Subnormals::flushed);
  const double m = operands.a->shape.rows;
  const double k = operands.a->shape.columns;
  const double n = operands.b->shape.columns;
  const double most_lost = flushed.smallest * k * std::sqrt(m * n) +
                           flushed.smallest_input * operands.norm_a * std::sqrt(k * n) +
                           flushed.smallest_input * operands.norm_b * std::sqrt(m * k);
  const bool is_harmless = most_lost < 1e-3 * flushed.of_sums * norm_of_product;
  operands.subnormals =
      context.gpus().empty() && is_harmless ? Subnormals::flushed : Subnormals::kept;
}

matrix::NormMaps norms_before_reordering(const Operands& operands, const std::stop_token& stop) {
  const auto rows = matrix::inverse_of(operands.order);
  const auto norms_of = [&](const matrix::Matrix& operand, const matrix::Order& columns) {
    const auto entries = matrix::reordered(matrix::entries_of(operand), rows, columns);
    return matrix::norm_map_of(matrix::stored_entries(entries, operands.precision),
                               operand.shape.tile, stop);
  };
  matrix::NormMaps norms{norms_of(*operands.a, rows)};
  norms.b = operands.b == operands.a
                ? norms.a
                : norms_of(*operands.b, matrix::inverse_of(operands.column_order));
  return norms;
}

}  // namespace warpscope::experiments::spamm
