#include "engine/model/description.hpp"
#include "engine/matrix/parameters.hpp"

namespace warpscope::experiments::spamm {
namespace {

using Kind = Parameter::Kind;

std::vector<Parameter> matrix_parameters() {
  const Condition generated{"matrix"};
  const Condition cluster{"matrix", {"cluster"}};
  const Condition algebraic{"matrix", {"algebraic"}};
  return {
      matrix::input_parameter(
          {.name = "a",
           .label = say("Matrix A"),
           .help = say(
               "Matrix Market, .npy, .npz or a table of numbers, in place of a generated matrix."),
           .when_unset = say("Generated"),
           .excludes = {"matrix", "n", "scale", "decay"}}),
      matrix::input_parameter({.name = "b",
                               .label = say("Matrix B"),
                               .help = say("A file like that of A. Without one, B is A."),
                               .when_unset = say("Same as A"),
                               .only_if = Condition{"a"}}),
      matrix::table_parameter(),
      {.name = "matrix",
       .kind = Kind::choice,
       .label = say("Entries"),
       .help = say("Exponential is scale·decay^|i−j|. Algebraic is scale/(|i−j|^decay + 1). "
                   "Ones is scale everywhere. Cluster is scale·decay^distance between points in "
                   "three dimensions, in random order. Random fills some tiles, and others in B."),
       .fallback = "exponential",
       .choices = {{"exponential", say("Exponential")},
                   {"algebraic", say("Algebraic")},
                   {"ones", say("Ones")},
                   {"cluster", say("Cluster")},
                   {"random", say("Random tiles")}},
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
       .other_defaults = {{algebraic, 0.1}, {cluster, 0.01}},
       .range = Range{0, 100},
       .slider = Range{0, 1},
       .only_if = Condition{"matrix", {"exponential", "algebraic", "cluster"}}},
      {.name = "seed",
       .kind = Kind::integer,
       .label = say("Seed"),
       .help = say("Chooses the points."),
       .fallback = 1.0,
       .range = Range{0, 1e9},
       .only_if = cluster},
      {.name = "fill",
       .kind = Kind::real,
       .label = say("Tiles filled"),
       .help = say("The share of the tiles that are not empty."),
       .fallback = 0.3,
       .range = Range{0, 1},
       .only_if = Condition{"matrix", {"random"}}},
      {.name = "reorder",
       .kind = Kind::choice,
       .label = say("Order"),
       .help = say("Reverse Cuthill–McKee moves the significant entries of a square A towards the "
                   "diagonal. The product comes back in the order given."),
       .fallback = "none",
       .choices = {{"none", say("As given")}, {"rcm", say("By RCM")}}}};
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
       .excludes = {"tau", "max-error"}},
      {.name = "max-error",
       .kind = Kind::real,
       .label = say("Error to accept"),
       .help = say("Finds the τ that skips the most while the bound on the relative error stays "
                   "within this."),
       .when_unset = say("by τ"),
       .range = Range{1e-15, 1},
       .slider = Range{1e-10, 1},
       .logarithmic = true,
       .excludes = {"tau", "keep"}},
      matrix::tile_parameter(),
      {.name = "precision",
       .kind = Kind::choice,
       .label = say("Precision"),
       .help = say("How A and B are stored and multiplied. tf32, fp16 and bf16 need a GPU, and add "
                   "up in fp32."),
       .fallback = "fp32",
       .choices = {{"fp32", say("fp32")},
                   {"fp64", say("fp64")},
                   {"tf32", say("tf32 (GPU)")},
                   {"fp16", say("fp16 (GPU)")},
                   {"bf16", say("bf16 (GPU)")}}},
      {.name = "parts",
       .kind = Kind::integer,
       .label = say("Pieces per card"),
       .help = say("With several cards, the rows of C are cut into this many pieces for each."),
       .fallback = 1.0,
       .range = Range{1, 64},
       .logarithmic = true},
      {.name = "portable",
       .kind = Kind::toggle,
       .label = say("Portable kernels"),
       .help = say("Leaves Hopper's own instructions unused, as on any other card."),
       .fallback = false},
      {.name = "explore",
       .kind = Kind::toggle,
       .label = say("Compare others"),
       .help = say("Also runs other thresholds, tiles, precisions and kernels, for their charts "
                   "and the advice."),
       .fallback = true},
      matrix::output_parameter("save-product", say("Product C"),
                               say("Writes C for NumPy, or as Matrix Market.")),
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
  for (const std::string map :
       {"norms-a", "norms-b", "products", "before", "after", "bounds", "errors"}) {
    parameters.push_back(
        {.name = "zoom-" + map,
         .kind = Kind::area,
         .help = say("Adds this area of the map \"{map}\" in detail, in tiles.", {{"map", map}}),
         .view = true});
  }
  return {.id = "spamm",
          .group = say("Sparsity"),
          .name = say("Norm map (SpAMM)"),
          .title = say("Norm-map sparsity"),
          .summary = say("A matrix product that skips pairs of tiles whose norms are small."),
          .parameters = std::move(parameters),
          .has_previews = true,
          .at_home_on_cpu = true,
          .shares_gpus = true,
          .sources = {{"kernels/spamm/norms.cu"},
                      {"kernels/spamm/plan.cu"},
                      {"kernels/spamm/pack.cu"},
                      {"kernels/spamm/product_fp32.cu"},
                      {"kernels/spamm/product_general.cu"},
                      {"kernels/spamm/product_hopper.cu"},
                      {"kernels/ladder/product_variants.cu"},
                      {"kernels/ladder/norm_variants.cu"}}};
}

}  // namespace warpscope::experiments::spamm
