#pragma once

#include "engine/experiments/purification/sp2.hpp"

// Whether P is the answer that was asked for: the projector on to the lowest states of H.
namespace warpscope::experiments::purification {

// How far P and Tr(PH) are from the exact ones.
struct Deviations {
  double density = 0;  // relative
  double energy = 0;
};

struct Answer {
  Deviations found;
  Deviations allowed;
  double share_of_spectrum =
      1;  // that lies between the middle occupied state and the lowest empty one

  bool is_right() const {
    return found.density <= allowed.density && found.energy <= allowed.energy;
  }
};

// Estimates the deviations without diagonalising, from products of H and P with a few vectors.
Answer check_answer(const Problem& problem, const Purified& result, const std::stop_token& stop);

// The τ and precision to try after an answer that is not right, as a sentence.
Text remedy_for(const Answer& answer, const Problem& problem);

}  // namespace warpscope::experiments::purification
