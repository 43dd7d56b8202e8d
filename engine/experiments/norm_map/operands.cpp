#include "engine/experiments/norm_map/operands.hpp"

#include <cmath>

#include "engine/core/errors.hpp"
#include "engine/matrix/generators.hpp"
#include "engine/matrix/matrix_market.hpp"

namespace warpscope::experiments::norm_map {
namespace {

matrix::Job job_for(Context& context, const Text& stage) {
  return {context.stop_token(),
          [&context, stage](double share) { context.progress(0.1 * share, stage); },
          context.hardware().free_bytes(Memory::pageable)};
}

std::string name_of(const Context& context, const std::string& parameter) {
  return to_string(context.value(context.has(parameter) ? parameter : "matrix"));
}

matrix::Matrix read_file(Context& context, const std::string& parameter) {
  auto input = context.open(parameter);
  const auto name = name_of(context, parameter);
  return matrix::read_matrix_market(input, name, context.integer("tile"),
                                    job_for(context, say("Reading {file}", {{"file", name}})));
}

matrix::Matrix generate(Context& context, unsigned seed) {
  const auto job = job_for(context, say("Generating the matrix"));
  job.progress(0);
  const auto& kind = context.word("matrix");
  if (kind == "random")
    return matrix::random_tiles(context.integer("n"), context.number("scale"),
                                context.number("fill"), context.integer("tile"), seed, job);
  const auto generator = kind == "algebraic" ? matrix::algebraic : matrix::exponential;
  return generator(context.integer("n"), context.number("scale"),
                   kind == "ones" ? 1 : context.number("decay"), context.integer("tile"), job);
}

void require_product(const matrix::Shape& a, const matrix::Shape& b, bool has_own_b) {
  if (a.columns == b.rows) return;
  const std::vector<Argument> sides{
      {"m", a.rows}, {"k", a.columns}, {"rows", b.rows}, {"n", b.columns}};
  throw BadInput(
      has_own_b ? say("The shapes do not multiply: A is {m} × {k} and B is {rows} × {n}.", sides)
                : say("The shapes do not multiply: A is {m} × {k}, and B is A unless it is "
                      "given. Choose a B with {k} rows.",
                      sides));
}

}  // namespace

spamm::Precision precision_of(const Context& context) {
  const auto& names = matrix::precision_names;
  return static_cast<spamm::Precision>(std::ranges::find(names, context.word("precision")) -
                                       names.begin());
}

Values operand_key(const Context& context) {
  Values key;
  for (const auto* name : {"a", "b", "matrix", "n", "scale", "decay", "fill", "tile", "precision",
                           "portable", "parts"}) {
    if (context.has(name)) key[name] = context.value(name);
  }
  return key;
}

Operands load_operands(Context& context) {
  const auto& stop = context.stop_token();
  const auto load = [&](const char* file, unsigned seed) {
    return std::make_shared<matrix::Matrix>(context.has(file) ? read_file(context, file)
                                                              : generate(context, seed));
  };
  const bool has_own_b = context.has("b") || context.has("fill");
  Operands operands{.a = load("a", 1), .precision = precision_of(context)};
  operands.b = has_own_b ? load("b", 2) : operands.a;
  require_product(operands.a->shape, operands.b->shape, has_own_b);

  context.progress(0.1, say("Measuring the tiles"));
  matrix::require_storable(*operands.a, operands.precision, name_of(context, "a"), stop);
  if (has_own_b)
    matrix::require_storable(*operands.b, operands.precision, name_of(context, "b"), stop);
  operands.norms.a = matrix::norm_map_of(operands.stored_a(), stop);
  operands.norms.b = has_own_b ? matrix::norm_map_of(operands.stored_b(), stop) : operands.norms.a;
  operands.norm_a = matrix::frobenius_norm(*operands.a, stop);
  // Sums of such products, and of their errors, must still be numbers.
  if (operands.norms.product_range().second > 1e290 || std::isinf(operands.norm_a)) {
    throw BadInput(say("The product overflows even fp64. Scale the matrices down."));
  }
  operands.nonzero_products = operands.norms.count_kept(0);
  return operands;
}

}  // namespace warpscope::experiments::norm_map
