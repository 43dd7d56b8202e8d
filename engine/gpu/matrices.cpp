#include "engine/gpu/matrices.hpp"

#include "engine/base/errors.hpp"
#include "engine/gpu/check.hpp"

namespace warpscope::gpu {

void require_room_for_whole(Hardware& hardware, std::size_t bytes) {
  const double free = hardware.free_bytes(Memory::device);
  if (static_cast<double>(bytes) <= free) return;
  throw OutOfMemory(say(
      "This size does not fit: it needs {needed} of GPU memory, and {free} is free. The GPU stores "
      "the whole matrices, but the CPU stores only their non-empty tiles: try --device cpu.",
      {{"needed", bytes, "B"}, {"free", free, "B"}}));
}

Buffer<std::byte> upload(Hardware& hardware, const matrix::RowSource& source,
                         spamm::Precision precision, const std::stop_token& stop) {
  Buffer<std::byte> on_gpu(hardware, Memory::device, matrix::dense_bytes(source.shape, precision));
  const matrix::DenseRows dense(hardware, source, precision, stop);
  copy_in_pieces(on_gpu.data(), dense.line(0), dense.bytes(), stop);
  check(cudaDeviceSynchronize());  // a copy from pageable memory returns before it has landed
  return on_gpu;
}

void copy_in_pieces(void* to, const void* from, std::size_t bytes, const std::stop_token& stop) {
  constexpr std::size_t piece = 128 << 20;
  for (std::size_t done = 0; done < bytes; done += piece) {
    if (stop.stop_requested()) throw Cancelled();
    check(cudaMemcpy(static_cast<std::byte*>(to) + done, static_cast<const std::byte*>(from) + done,
                     std::min(piece, bytes - done), cudaMemcpyDefault));
  }
}

matrix::NormMap download_norms(const double* on_gpu, const matrix::Shape& shape) {
  matrix::NormMap map{shape, std::vector<spamm::NormRow>(shape.tile_rows())};
  std::vector<double> norms(map.rows.size() * shape.tile_columns());
  copy_in_pieces(norms.data(), on_gpu, norms.size() * sizeof(double), {});
  for (auto norm = norms.begin(); auto& row : map.rows) {
    for (int column = 0; column < shape.tile_columns(); ++column, ++norm) {
      if (*norm != 0) row.push_back({*norm, column});
    }
    spamm::sort_largest_first(row);
  }
  return map;
}

spamm::Decisions download_decisions(const spamm::GpuReport& report, const spamm::Product& product) {
  spamm::Decisions found{download_norms(report.norms_a, {product.m, product.k, product.tile}),
                         download_norms(report.norms_b, {product.k, product.n, product.tile})};
  if (report.kept_products)
    copy_in_pieces(&found.kept_products, report.kept_products, sizeof found.kept_products, {});
  return found;
}

}  // namespace warpscope::gpu
