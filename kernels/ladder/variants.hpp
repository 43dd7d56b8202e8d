#pragma once

#include "kernels/spamm/launch.hpp"

// Straightforward versions of SpAMM's kernels, to time beside the tuned ones.
namespace warpscope::kernels::ladder {

// Both compute exactly the products that the norms keep, and write all of C.
enum class ProductVariant : std::uint8_t { global_memory, shared_tiles };
void multiply(ProductVariant variant, spamm::Matrix<const void> a, spamm::Matrix<const void> b,
              spamm::Matrix<void> c, spamm::Format format, spamm::Norms norms, cudaStream_t stream);

// With one or with eight entries per thread.
void measure_norms(int entries_per_thread, spamm::Matrix<const void> matrix, spamm::Format format,
                   int tile, double* norms, cudaStream_t stream);

}  // namespace warpscope::kernels::ladder
