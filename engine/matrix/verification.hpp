#pragma once

#include "engine/matrix/storage.hpp"
#include "engine/matrix/threshold.hpp"

namespace warpscope::matrix {

// Whether a device's norms are those worked out in float64, closely enough that only a product
// within a relative 1e-5 of τ can be decided differently.
bool norms_agree(const NormMap& found, const NormMap& exact);

// Whether C is the sum of exactly the products that these norms keep, to within rounding. A
// negative τ stands for the dense product. Each row of tiles is tested on random vectors in
// float64, which costs no more than reading the three matrices.
bool is_spamm_product(const RowSource& a, const RowSource& b, const NormMaps& norms, double tau,
                      const RowSource& c, const Rounding& rounding, const std::stop_token& stop);

}  // namespace warpscope::matrix
