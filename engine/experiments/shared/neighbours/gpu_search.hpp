#pragma once

#include "engine/experiments/shared/neighbours/search.hpp"
#include "engine/gpu/arrays.hpp"
#include "engine/gpu/timer.hpp"

namespace warpscope::experiments::neighbours {

template <class Real>
class GpuSearch {
 public:
  GpuSearch(const Context& context, const Problem<Real>& problem, int capacity,
            std::function<bool(const Lists&)> is_right)
      : table_(problem.table),
        points_(gpu::uploaded(context.hardware(), problem.points)),
        counts_(context.hardware(), Memory::device, points_.size()),
        entries_(context.hardware(), Memory::device, points_.size() * capacity),
        links_(context.hardware(), Memory::device, points_.size() + table_.size()),
        search_{points_.data(), problem.count(), problem.cutoff_squared,
                capacity,       counts_.data(),  entries_.data()},
        is_right_(std::move(is_right)),
        timer_(context.hardware()) {}

  Implementation with_atomics() {
    return implementation({"atomic", say("Atomics"), Role::second, "pairs_once"}, false,
                          [this](cudaStream_t stream) { search_.with_atomics(stream); });
  }
  Implementation without_atomics() {
    return implementation({"own_list", say("No atomics"), Role::kernel, "pairs_twice"}, true,
                          [this](cudaStream_t stream) { search_.without_atomics(stream); });
  }
  Implementation in_cells() {
    return implementation(
        {"cells", say("Cells"), Role::first, "near_cells"}, true,
        [this](cudaStream_t stream) { search_.in_cells(table_, links_.data(), stream); });
  }

 private:
  Implementation implementation(Implementation named, bool is_slot_major,
                                const std::function<void(cudaStream_t)>& queue) {
    named.variant = {in_english(named.name),
                     [this] {
                       gpu::poison(counts_);
                       gpu::poison(entries_);
                     },
                     [this, queue] { return timer_.milliseconds(queue); },
                     [this, is_slot_major] {
                       return is_right_({search_.capacity, is_slot_major, gpu::downloaded(counts_),
                                         gpu::downloaded(entries_)});
                     },
                     static_cast<double>(points_.bytes() + counts_.bytes() + entries_.bytes())};
    return named;
  }

  kernels::CellTable table_;
  Buffer<kernels::Position<Real>> points_;
  Buffer<int> counts_;
  Buffer<int> entries_;
  Buffer<int> links_;
  kernels::NeighbourSearch<Real> search_;
  std::function<bool(const Lists&)> is_right_;
  gpu::Timer timer_;
};

// For the roofline: times the search without atomics on the graphene sheet.
course::Work all_pairs_work(Context& context, const Effort& effort);

}  // namespace warpscope::experiments::neighbours
