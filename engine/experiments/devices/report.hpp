#pragma once

#include "engine/core/context.hpp"

namespace warpscope::experiments::devices {

// `try_card` says whether some data survives a trip to the card and back. It may throw Failure.
void study(Context& context, const std::function<bool(Context&, const Card&)>& try_card);

}  // namespace warpscope::experiments::devices
