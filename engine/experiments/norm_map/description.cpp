#include "engine/core/experiment.hpp"
#include "engine/matrix/matrix.hpp"

namespace warpscope::experiments::norm_map {
namespace {

using Kind = Parameter::Kind;

std::vector<Parameter> matrix_parameters() {
  const Condition generated{"matrix"};
  const Condition algebraic{"matrix", {"algebraic"}};
  return {{.name = "a",
           .kind = Kind::input_file,
           .label = say("Matrix A"),
           .help = say("A Matrix Market file, in place of a generated matrix."),
           .when_unset = say("Generated"),
           .extensions = {"mtx", "mm"},
           .excludes = {"matrix", "n", "scale", "decay"}},
          {.name = "b",
           .kind = Kind::input_file,
           .label = say("Matrix B"),
           .help = say("A Matrix Market file. Without one, B is A."),
           .when_unset = say("Same as A"),
           .extensions = {"mtx", "mm"},
           .only_if = Condition{"a"}},
          {.name = "matrix",
           .kind = Kind::choice,
           .label = say("Entries"),
           .help = say("Exponential is scale·decay^|i−j|. Algebraic is scale/(|i−j|^decay + 1). "
                       "Ones is scale everywhere. Random fills some tiles, and others in B."),
           .fallback = "exponential",
           .choices = {{"exponential", say("Exponential")},
                       {"algebraic", say("Algebraic")},
                       {"ones", say("Ones")}, {"random", say("Random tiles")}},
           .only_if = Condition{.parameter = "a", .negated = true}},
          {.name = "n",
           .kind = Kind::integer,
           .label = say("Rows"),
           .help = say("The side of the generated matrix."),
           .fallback = 1024.0,
           .range = Range{1, matrix::longest_side},
           .slider = Range{64, 8192},
           .logarithmic = true,
           .only_if = generated},
          {.name = "scale",
           .kind = Kind::real,
           .label = say("Scale"),
           .help = say("The largest entries."),
           .fallback = 1.0,
           .other_defaults = {{algebraic, 0.1}},
           .range = Range{-1e300, 1e300},
           .only_if = generated},
          {.name = "decay",
           .kind = Kind::real,
           .label = say("Decay"),
           .help = say("How the entries fall away from the diagonal."),
           .fallback = 0.9,
           .other_defaults = {{algebraic, 0.1}},
           .range = Range{0, 100},
           .slider = Range{0, 1},
           .only_if = Condition{"matrix", {"exponential", "algebraic"}}},
 {.name = "fill", .kind = Kind::real, .label = say("Tiles filled"), .help = say("The share of the tiles that are not empty."), .fallback = 0.3, .range = Range{0, 1}, .only_if = Condition{"matrix", {"random"}}}};
}

std::vector<Parameter> product_parameters() {
  return {
      {.name = "tau",
       .kind = Kind::real,
       .label = say("Threshold τ"),
       .help = say("A product of two tiles is kept if the product of their norms exceeds this."),
       .fallback = 1e-4,
       .when_unset = say("found"),
       .range = Range{0, 1e300},
       .slider = Range{1e-10, 1e3},
       .logarithmic = true},
      {.name = "keep",
       .kind = Kind::real,
       .label = say("Share to keep"),
       .help = say("Finds the τ that keeps as near to this share of all tile products as ties "
                   "allow, without going over."),
       .when_unset = say("by τ"),
       .range = Range{0, 1},
       .excludes = {"tau"}},
      {.name = "tile",
       .kind = Kind::choice,
       .label = say("Tile"),
       .help = say("The side of a tile."),
       .fallback = 32.0,
       .choices = {{16.0, say("16 × 16")}, {32.0, say("32 × 32")}, {64.0, say("64 × 64")}, {128.0, say("128 × 128")}}},
      {.name = "precision",
       .kind = Kind::choice,
       .label = say("Precision"),
       .help = say("How A and B are stored and multiplied. tf32, fp16 and bf16 need a GPU, and add up in fp32."),
       .fallback = "fp32",
       .choices = {{"fp32", say("fp32")}, {"fp64", say("fp64")}, {"tf32", say("tf32 (GPU)")}, {"fp16", say("fp16 (GPU)")}, {"bf16", say("bf16 (GPU)")}}},
 {.name = "parts", .kind = Kind::integer, .label = say("Pieces per card"), .help = say("With several cards, the rows of C are cut into this many pieces for each."), .fallback = 1.0, .range = Range{1, 64}, .logarithmic = true},
 {.name = "portable", .kind = Kind::toggle, .label = say("Portable kernels"), .help = say("Leaves Hopper's own instructions unused, as on any other card."), .fallback = false},
 {.name = "explore", .kind = Kind::toggle, .label = say("Curves and ladder"), .help = say("Also runs other thresholds and the simpler kernels, for their charts."), .fallback = true},
      {.name = "tile-row",
       .kind = Kind::integer,
       .label = say("Outlined row"),
       .help = say("With --tile-column, outlines the tiles that this tile of C uses. From 0."),
       .range = Range{0, matrix::longest_side},
       .view = true},
      {.name = "tile-column",
       .kind = Kind::integer,
       .label = say("Outlined column"),
       .help = say("See --tile-row."),
       .range = Range{0, matrix::longest_side},
       .view = true}};
}

}  // namespace

Description describe() {
  auto parameters = matrix_parameters();
  std::ranges::move(product_parameters(), std::back_inserter(parameters));
  return {.id = "spamm",
          .group = say("Sparsity"),
          .name = say("Norm map (SpAMM)"),
          .title = say("Norm-map sparsity"),
          .summary = say("A matrix product that skips pairs of tiles whose norms are small."),
          .parameters = std::move(parameters),
          .has_previews = true,
          .at_home_on_cpu = true, .shares_cards = true,
          .sources = {{"kernels/spamm/norms.cu"},
                      {"kernels/spamm/plan.cu"},
                      {"kernels/spamm/pack.cu"},
                      {"kernels/spamm/product_fp32.cu"}, {"kernels/spamm/product_general.cu"}, {"kernels/spamm/product_hopper.cu"}, {"kernels/ladder/product_rungs.cu"}, {"kernels/ladder/norm_rungs.cu"}}};
}

}  // namespace warpscope::experiments::norm_map
