#pragma once

#include "engine/experiments/bandwidth/sweep.hpp"

// The charts, figures and sentence of a sweep on a card.
namespace warpscope::experiments::bandwidth {

enum CardCopy : std::uint8_t {
  pinned_upload,
  pinned_download,
  pageable_upload,
  pageable_download,
  within_card
};

// In the order of CardCopy, and still without their variants.
std::vector<Copy> card_copies();

void announce(Context& context, std::size_t largest, const std::vector<Copy>& copies,
              std::optional<Link> link);
void conclude(Context& context, std::size_t largest, const std::vector<Samples>& rates,
              std::optional<Link> link);

}  // namespace warpscope::experiments::bandwidth
