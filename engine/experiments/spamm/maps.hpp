#pragma once

#include "engine/experiments/spamm/stages.hpp"

// The heat maps over the tiles.
namespace warpscope::experiments::spamm {

// The norms of A and of B, with unused tiles dimmed, the products that each tile of C keeps, and
// the norms of A before reordering and after.
void send_sparsity_maps(Context& context, const Stages& stages);

// The bound on each tile of C and, where AB was formed, its true error.
void announce_error_maps(Context& context, const Stages& stages);
void send_error_maps(Context& context, const Stages& stages);

// Of the areas that the user has zoomed into.
void send_details(Context& context, const Stages& stages);

}  // namespace warpscope::experiments::spamm
