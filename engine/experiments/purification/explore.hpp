#pragma once

#include "engine/experiments/purification/findings.hpp"

namespace warpscope::experiments::purification {

// Compares this run and other thresholds with the diagonalised answer, where that can be had.
void explore_accuracy(Context& context, SquarerFactory make_squarer, const Problem& problem,
                      Findings& findings);

// Purifies chains of other lengths, while that is quick.
void explore_growth(Context& context, SquarerFactory make_squarer, const Problem& problem);

}  // namespace warpscope::experiments::purification
