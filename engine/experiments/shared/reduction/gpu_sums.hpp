#pragma once

#include <numeric>

#include "engine/experiments/shared/reduction/input.hpp"
#include "engine/gpu/arrays.hpp"
#include "engine/gpu/timer.hpp"
#include "kernels/course/reduction.hpp"

namespace warpscope::experiments::reduction {

using kernels::ReductionVariant;

// Holds the input on the GPU, and runs each variant on it: its kernels alone, or the whole call.
template <class Real>
class GpuSums {
 public:
  GpuSums(const Context& context, const Input<Real>& input, int threads)
      : hardware_(context.hardware()),
        input_(input),
        values_(hardware_, Memory::device, input.values().size()),
        expendable_(hardware_, Memory::device, values_.size()),
        threads_(threads),
        resident_threads_(context.gpu().multiprocessors * context.gpu().threads_per_multiprocessor),
        scratch_(hardware_, Memory::device,
                 std::max({scratch_bytes(ReductionVariant::global_tree),
                           scratch_bytes(ReductionVariant::two_passes),
                           scratch_bytes(ReductionVariant::cub)})),
        timer_(hardware_) {}

  void upload() const { gpu::copy(values_.data(), input_.values().data(), values_.size()); }

  // Variants 1 to 8 allocate their scratch memory in every call, as the book
  // does. The Buffer calls cudaMalloc here, and cudaFree on return.
  Real sum_with_allocation(ReductionVariant variant) const {
    const Buffer<char> scratch(hardware_, Memory::device, scratch_bytes(variant));
    return sum_using(variant, scratch.data());
  }

  // Variant 9 launches the same kernel as variant 8, sum_with_grid_stride, so
  // their kernel times are equal. Only the host's code differs. In place of a
  // cudaMalloc and a cudaFree in every call, it uses a static __device__ array
  // (scratch_array in reduction.cu), whose address was looked up in advance.
  Real sum_with_static_scratch(ReductionVariant variant) const {
    return sum_using(variant, static_scratch_);
  }

  // Times only the kernels, on the GPU's clock.
  Variant kernels_alone(ReductionVariant variant, std::string name) {
    return {std::move(name),
            [this] { gpu::poison(scratch_); },
            [this, variant] {
              restore_input(variant);
              zero_total(variant, scratch_.data());
              return timer_.milliseconds([&](cudaStream_t stream) {
                reduction_for(variant).run(variant, scratch_.data(), stream);
              });
            },
            [this, variant] { return accepts(variant, finish(variant, scratch_.data())); },
            input_bytes(),
            passes_over_input(variant)};
  }

  // Times all that a caller would wait for, on the host's clock. `sum` holds the last result.
  Variant whole_call(ReductionVariant variant, std::string name, Real& sum) {
    const auto call = [this, variant, &sum] {
      if (variant == ReductionVariant::cub) {
        sum = sum_using(variant, scratch_.data());
      } else if (variant >= ReductionVariant::static_scratch) {
        sum = sum_with_static_scratch(variant);
      } else {
        sum = sum_with_allocation(variant);
      }
    };
    return {std::move(name),
            [this] {
              gpu::poison(scratch_);
              gpu::poison(static_cast<Real*>(static_scratch_), kernels::first_pass_blocks);
            },
            [this, variant, call] {
              restore_input(variant);
              return gpu::milliseconds_until_idle(call);
            },
            [this, variant, &sum] { return accepts(variant, sum); },
            input_bytes(),
            passes_over_input(variant)};
  }

 private:
  // Variant 1 overwrites its input, so it is given a copy.
  kernels::Reduction<Real> reduction_for(ReductionVariant variant) const {
    const auto& input = variant == ReductionVariant::global_tree ? expendable_ : values_;
    return {input.data(), input.size(), threads_};
  }

  void restore_input(ReductionVariant variant) const {
    if (variant == ReductionVariant::global_tree)
      gpu::copy(expendable_.data(), values_.data(), values_.size());
  }

  double input_bytes() const { return static_cast<double>(values_.bytes()); }

  // Restoring the input brings it back into the L2 cache, as a repeat would.
  static int passes_over_input(ReductionVariant variant) {
    return variant == ReductionVariant::global_tree ? 2 : 1;
  }

  std::size_t scratch_bytes(ReductionVariant variant) const {
    return reduction_for(variant).scratch_bytes(variant);
  }

  static void zero_total(ReductionVariant variant, void* scratch) {
    if (kernels::ends_atomically(variant)) gpu::check(cudaMemset(scratch, 0, sizeof(Real)));
  }

  // Copies the results to the host, and adds them one by one.
  Real finish(ReductionVariant variant, void* scratch) const {
    const auto sums =
        gpu::downloaded(static_cast<Real*>(scratch), reduction_for(variant).results(variant));
    return std::accumulate(sums.begin(), sums.end(), Real{0});
  }

  Real sum_using(ReductionVariant variant, void* scratch) const {
    zero_total(variant, scratch);
    reduction_for(variant).run(variant, scratch, nullptr);
    return finish(variant, scratch);
  }

  bool accepts(ReductionVariant variant, Real sum) const {
    return input_.accepts(sum, input_.expected().of_gpu(variant, threads_, resident_threads_));
  }

  Hardware& hardware_;
  const Input<Real>& input_;
  Buffer<Real> values_;
  Buffer<Real> expendable_;
  int threads_;
  int resident_threads_;
  Buffer<char> scratch_;
  void* static_scratch_ = kernels::Reduction<Real>::static_scratch();
  gpu::Timer timer_;
};

}  // namespace warpscope::experiments::reduction
