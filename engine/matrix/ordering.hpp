#pragma once

#include "engine/matrix/entries.hpp"

namespace warpscope::matrix {

// For each new place, the row or column that goes there. An empty order changes nothing.
using Order = std::vector<int>;

// Reverse Cuthill–McKee on the significant entries of a square matrix. It depends on neither τ nor
// the tile, so that a run repeats with the τ that it reports.
Order rcm_order(const EntrySource& source, const Job& job);

Order inverse_of(const Order& order);
EntrySource reordered(const EntrySource& source, const Order& rows, const Order& columns);

}  // namespace warpscope::matrix
