#pragma once

#include "engine/experiments/purification/answer.hpp"
#include "engine/experiments/purification/findings.hpp"

namespace warpscope::experiments::purification {

// Diagonalises H, where that can be done, and returns how far this run is from that answer.
std::optional<Deviations> compare_with_exact(Context& context, const Problem& problem,
                                             Findings& findings);

// Compares other thresholds with the diagonalised answer.
void explore_accuracy(Context& context, SquarerFactory make_squarer, const Problem& problem,
                      const Exact& exact, Accuracy& accuracy);

// Purifies chains of other lengths, while that is quick.
void explore_growth(Context& context, SquarerFactory make_squarer, const Problem& problem);

}  // namespace warpscope::experiments::purification
