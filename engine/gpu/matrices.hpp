#pragma once

#include "engine/matrix/dense_rows.hpp"
#include "engine/spamm/cpu_product.hpp"

// Copies matrices to the current GPU, and SpAMM's norms and counts back.
namespace warpscope::gpu {

// Throws OutOfMemory unless this much GPU memory is free for the dense matrices.
void require_room_for_whole(Hardware& hardware, std::size_t bytes);

// Stores the matrix densely, in the layout of DenseRows.
Buffer<std::byte> upload(Hardware& hardware, const matrix::RowSource& source,
                         spamm::Precision precision, const std::stop_token& stop);

// In pieces, so that a long copy can be stopped.
void copy_in_pieces(void* to, const void* from, std::size_t bytes, const std::stop_token& stop);

matrix::NormMap download_norms(const double* on_gpu, const matrix::Shape& shape);
spamm::Decisions download_decisions(const spamm::GpuReport& report, const spamm::Product& product);

}  // namespace warpscope::gpu
