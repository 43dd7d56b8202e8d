#pragma once

#include <numeric>

#include "engine/experiments/shared/reduction/input.hpp"
#include "engine/gpu/arrays.hpp"
#include "engine/gpu/timer.hpp"
#include "kernels/course/reduction.hpp"

namespace warpscope::experiments::reduction {

using kernels::Rung;

// The input on the GPU, and each rung as its kernels alone and as a whole call.
template <class Real>
class Ladder {
 public:
  Ladder(const Context& context, const Input<Real>& input, int threads)
      : hardware_(context.hardware()),
        input_(input),
        values_(hardware_, Memory::device, input.values().size()),
        expendable_(hardware_, Memory::device, values_.size()),
        threads_(threads),
        scratch_(hardware_, Memory::device,
                 std::max({on(Rung::global_tree).scratch_bytes(Rung::global_tree),
                           on(Rung::cub).scratch_bytes(Rung::two_passes),
                           on(Rung::cub).scratch_bytes(Rung::cub)})),
        timer_(hardware_) {}

  void upload() const { gpu::copy(values_.data(), input_.values().data(), values_.size()); }

  Variant kernels_alone(Rung rung, std::string name) {
    return {std::move(name), [this] { gpu::poison(scratch_); },
            [this, rung] {
              restore(rung);
              clear(rung, scratch_.data());
              return timer_.milliseconds(
                  [&](cudaStream_t stream) { on(rung).run(rung, scratch_.data(), stream); });
            },
            [this, rung] { return input_.accepts(finish(rung, scratch_.data())); }};
  }

  // `sum` holds the last result.
  Variant whole_call(Rung rung, std::string name, Real& sum) {
    const auto call = [this, rung, &sum] {
      std::optional<Buffer<char>> allocated;
      void* scratch =
          rung == Rung::cub ? scratch_.data()
          : rung >= Rung::static_scratch
              ? static_scratch_
              : allocated.emplace(hardware_, Memory::device, on(rung).scratch_bytes(rung)).data();
      clear(rung, scratch);
      on(rung).run(rung, scratch, nullptr);
      sum = finish(rung, scratch);
    };
    return {std::move(name),
            [this] {
              gpu::poison(scratch_);
              gpu::poison(static_cast<Real*>(static_scratch_), kernels::striding_blocks);
            },
            [this, rung, call] {
              restore(rung);
              return gpu::milliseconds_until_idle(call);
            },
            [this, &sum] { return input_.accepts(sum); }};
  }

 private:
  kernels::Reduction<Real> on(Rung rung) const {
    return {(rung == Rung::global_tree ? expendable_ : values_).data(), values_.size(), threads_};
  }

  void restore(Rung rung) const {
    if (rung == Rung::global_tree) gpu::copy(expendable_.data(), values_.data(), values_.size());
  }

  static void clear(Rung rung, void* scratch) {
    if (kernels::ends_atomically(rung)) gpu::check(cudaMemset(scratch, 0, sizeof(Real)));
  }

  Real finish(Rung rung, void* scratch) const {
    const auto sums = gpu::downloaded(static_cast<Real*>(scratch), on(rung).results(rung));
    return std::accumulate(sums.begin(), sums.end(), Real{0});
  }

  Hardware& hardware_;
  const Input<Real>& input_;
  Buffer<Real> values_;
  Buffer<Real> expendable_;
  int threads_;
  Buffer<char> scratch_;
  void* static_scratch_ = kernels::Reduction<Real>::static_scratch();
  gpu::Timer timer_;
};

}  // namespace warpscope::experiments::reduction
