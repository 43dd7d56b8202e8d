#include "engine/matrix/parameters.hpp"

namespace warpscope::experiments::purification {

Description describe() {
  using Kind = Parameter::Kind;
  const Condition generated{.parameter = "a", .negated = true};
  std::vector<Parameter> parameters{
      matrix::input_parameter(
          {.name = "a",
           .label = say("Hamiltonian"),
           .help = say("A symmetric matrix: Matrix Market, .npy, .npz or a table of numbers."),
           .when_unset = say("Gapped chain")}),
      matrix::input_parameter({.name = "overlap",
                               .label = say("Overlap"),
                               .help = say("The overlap matrix of a basis that is not orthogonal."),
                               .when_unset = say("None"),
                               .only_if = Condition{"a"}}),
      matrix::table_parameter(),
      {.name = "n",
       .kind = Kind::integer,
       .label = say("Sites"),
       .help = say("The number of sites in the generated chain, which is the number of rows of the "
                   "Hamiltonian."),
       .fallback = 1024.0,
       .range = Range{2, matrix::longest_side},
       .slider = Range{64, 8192},
       .logarithmic = true,
       .only_if = generated},
      {.name = "gap",
       .kind = Kind::real,
       .label = say("Gap"),
       .help =
           say("The energy gap between the chain's two bands, which together span −2 to 2. With a "
               "smaller gap, the density matrix decays more slowly away from the diagonal."),
       .fallback = 0.3,
       .range = Range{0, 3},
       .slider = Range{0, 1},
       .only_if = generated},
      {.name = "occupied",
       .kind = Kind::integer,
       .label = say("Occupied"),
       .help = say(
           "How many of the lowest-energy states are occupied. The default is half of all states."),
       .when_unset = say("half"),
       .range = Range{1, matrix::longest_side},
       .slider = Range{}},
      {.name = "tau",
       .kind = Kind::real,
       .label = say("Threshold τ"),
       .help = say("A product of two tiles is kept if the product of their norms exceeds this."),
       .fallback = 1e-6,
       .range = Range{0, 1e3},
       .slider = Range{1e-10, 1e-1},
       .logarithmic = true},
      matrix::tile_parameter(),
      {.name = "precision",
       .kind = Kind::choice,
       .label = say("Precision"),
       .help = say("The precision in which the density matrix is stored and squared. Traces are "
                   "always summed in fp64."),
       .fallback = "fp32",
       .choices = {{"fp32", say("fp32")}, {"fp64", say("fp64")}}},
      {.name = "explore",
       .kind = Kind::toggle,
       .label = say("Compare others"),
       .help = say("Also compares the result with diagonalising the Hamiltonian, and tries other "
                   "thresholds and chain lengths, for the Accuracy and Growth charts."),
       .fallback = true},
      matrix::output_parameter(
          "save-density", say("Density P"),
          say("Saves the density matrix as a NumPy (.npy) or Matrix Market (.mtx) file.")),
      {.name = "iteration",
       .kind = Kind::integer,
       .label = say("Iteration shown"),
       .help = say("The iteration whose norm map is drawn. The default is the last."),
       .range = Range{0, 1000},
       .view = true},
      {.name = "zoom-density",
       .kind = Kind::area,
       .help = say(
           "Adds a detailed view of this area of the map \"{map}\". The coordinates are in tiles.",
           {{"map", "density"}}),
       .view = true}};
  return {
      .id = "purification",
      .group = say("Sparsity"),
      .name = say("Purification"),
      .title = say("Density-matrix purification"),
      .summary = say("Finds a Hamiltonian's density matrix by repeated squaring with SpAMM (SP2)."),
      .parameters = std::move(parameters),
      .at_home_on_cpu = true,
      .sources = {{"engine/experiments/purification/sp2.cpp"}, {"kernels/purification/step.cu"}}};
}

}  // namespace warpscope::experiments::purification
