#include "engine/experiments/neighbours/gpu.hpp"

#include "engine/experiments/neighbours/study.hpp"
#include "engine/gpu/arrays.hpp"
#include "engine/gpu/timer.hpp"

namespace warpscope::experiments::neighbours {
namespace {

template <class Real>
class OnCard {
 public:
  OnCard(const Context& context, const Problem<Real>& problem, int capacity,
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

  Contender with_atomics() {
    return contender({"atomic", say("Atomics"), Role::second}, false,
                     [this](cudaStream_t stream) { search_.with_atomics(stream); });
  }
  Contender without_atomics() {
    return contender({"own_list", say("No atomics"), Role::kernel}, true,
                     [this](cudaStream_t stream) { search_.without_atomics(stream); });
  }
  Contender in_cells() {
    return contender({"cells", say("Cells"), Role::first}, true, [this](cudaStream_t stream) {
      search_.in_cells(table_, links_.data(), stream);
    });
  }

 private:
  Contender contender(Contender named, bool is_slot_major,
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
                     }};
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

}  // namespace

course::Work all_pairs_work(Context& context, const Effort& effort) {
  const Problem<float> problem(context, graphene(), 1.9);
  constexpr int capacity = 3;
  Lists answer{capacity, false, std::vector<int>(problem.count()),
               std::vector<int>(problem.points.size() * capacity)};
  problem.search_cells(answer);
  OnCard<float> card(context, problem, capacity,
                     [&](const Lists& lists) { return lists.as_sets() == answer.as_sets(); });
  // A distance is three differences, three squares and two sums.
  const double count = problem.count();
  return {8 * count * count, count * (sizeof(problem.points[0]) + (1 + capacity) * sizeof(int)),
          measure(context, {card.without_atomics().variant}, effort)[0]};
}

void run_on_gpu(Context& context) {
  course::with_precision(context, [&]<class Real>(Real) {
    Study<Real> study(context);
    OnCard<Real> card(context, study.problem(), study.capacity(),
                      [&](const Lists& lists) { return study.is_right(lists); });
    std::vector<Contender> contenders;
    // One launch must stay short on a card that also draws the desktop.
    if (!is_too_many(context, study.problem().count(), 100'000, say("All pairs on the card")))
      contenders = {card.with_atomics(), card.without_atomics()};
    contenders.push_back(card.in_cells());
    study.compare(contenders);
  });
}

}  // namespace warpscope::experiments::neighbours
