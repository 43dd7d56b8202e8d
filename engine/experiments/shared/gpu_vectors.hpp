#pragma once

#include "engine/experiments/shared/vectors.hpp"
#include "engine/gpu/arrays.hpp"
#include "engine/gpu/timer.hpp"
#include "kernels/course/vector_add.hpp"

namespace warpscope::experiments {

// The vectors on the host and on the GPU, and the variants that add their first `count` elements.
template <class Real>
struct GpuVectors {
  Vectors<Real> host;
  Buffer<Real> x;
  Buffer<Real> y;
  Buffer<Real> z;
  gpu::Timer timer;

  GpuVectors(const Context& context, std::size_t count)
      : host(context, count),
        x(context.hardware(), Memory::device, count),
        y(context.hardware(), Memory::device, count),
        z(context.hardware(), Memory::device, count),
        timer(context.hardware()) {
    gpu::copy(x.data(), host.x.data(), count);
    gpu::copy(y.data(), host.y.data(), count);
  }

  kernels::VectorAdd<Real> add(std::size_t count) const {
    return {x.data(), y.data(), z.data(), count};
  }

  Variant kernel_alone(std::size_t count, const std::function<void(cudaStream_t)>& queue) {
    const double bytes = 3.0 * sizeof(Real) * static_cast<double>(count);
    const int repeats = course::repeats_for(bytes);
    return {.name = "vector add",
            .poison = [this, count] { gpu::poison(z.data(), count); },
            .run = [this, repeats, queue] { return timer.milliseconds_each(repeats, queue); },
            .is_right =
                [this, count] {
                  gpu::copy(host.z.data(), z.data(), count);
                  return host.is_right(count);
                },
            .gpu_bytes = bytes,
            .repeats = repeats};
  }

  Variant one_each(std::size_t count, int block = kernels::book_block) {
    return kernel_alone(count,
                        [=, this](cudaStream_t stream) { add(count).one_each(stream, block); });
  }

  Variant pack_each(std::size_t count) {
    return kernel_alone(count, [=, this](cudaStream_t stream) { add(count).pack_each(stream); });
  }

  // What it costs to use the GPU for one addition: copy x and y from host to
  // device, launch the book's kernel, and copy z from device to host. The host
  // memory is pageable. The last copy also waits for the kernel to finish.
  void add_with_copies(std::size_t count) const {
    gpu::copy(x.data(), host.x.data(), count);
    gpu::copy(y.data(), host.y.data(), count);
    add(count).one_each(nullptr);
    gpu::copy(host.z.data(), z.data(), count);
  }

  Variant with_copies(std::size_t count) const {
    auto variant = host.variant(count, [this, count] {
      return gpu::milliseconds_until_idle([&] { add_with_copies(count); });
    });
    variant.poison = [this, count] {
      host.poison(count);
      for (const auto* vector : {&x, &y, &z}) gpu::poison(vector->data(), count);
    };
    return variant;
  }
};

}  // namespace warpscope::experiments
