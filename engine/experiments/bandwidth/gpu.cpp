// Five copies: up and down from pinned and from pageable memory, and one within the card.
#include "engine/core/numbers.hpp"
#include "engine/experiments/bandwidth/report.hpp"
#include "engine/gpu/timer.hpp"
#include "kernels/bandwidth/pattern.hpp"

namespace warpscope::experiments::bandwidth {
namespace {

using gpu::check;

// PatternBuffer's twin on the card.
class CardBuffer {
 public:
  CardBuffer(Context& context, std::size_t largest)
      : words_(context.hardware(), Memory::device, kernels::words_for(largest)),
        found_wrong_(context.hardware(), Memory::pinned, 1) {}

  std::uint64_t* data() const { return words_.data(); }
  void fill(std::size_t bytes) const { kernels::write_pattern(data(), bytes, false); }
  void poison(std::size_t bytes) const { kernels::write_pattern(data(), bytes, true); }

  bool holds_pattern(std::size_t bytes) const {
    *found_wrong_.data() = 0;
    kernels::flag_wrong_words(data(), bytes, found_wrong_.data());
    gpu::check_launch();
    check(cudaDeviceSynchronize());
    return *found_wrong_.data() == 0;
  }

 private:
  Buffer<std::uint64_t> words_;
  Buffer<int> found_wrong_;
};

// The copy engine reads and writes pinned memory by itself, so a whole batch of copies is queued
// behind a gate and timed on the card.
double time_queued(gpu::Timer& timer, void* to, const void* from, std::size_t bytes, int batch) {
  return timer.milliseconds([&](cudaStream_t stream) {
    for (int copy = 0; copy < batch; ++copy) {
      check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream));
    }
  }) / batch;
}

// Pageable memory may move, so the driver passes it through a pinned buffer of its own. That is
// work for the host, and only the host's clock sees all of it.
double time_blocking(void* to, const void* from, std::size_t bytes, int batch) {
  return gpu::milliseconds_until_idle([&] {
           for (int copy = 0; copy < batch; ++copy)
             check(cudaMemcpy(to, from, bytes, cudaMemcpyDefault));
         }) /
         batch;
}

// With no timer the copies block.
auto copying(const auto& from, const auto& to, gpu::Timer* timer, double batch_bytes) {
  return [&from, &to, timer, batch_bytes](std::size_t bytes) {
    const int batch = batch_for(bytes, batch_bytes, 32);
    return Variant{.poison =
                       [&, bytes] {
                         from.fill(bytes);
                         to.poison(bytes);
                       },
                   .run =
                       [&, timer, bytes, batch] {
                         return timer ? time_queued(*timer, to.data(), from.data(), bytes, batch)
                                      : time_blocking(to.data(), from.data(), bytes, batch);
                       },
                   .is_right = [&, bytes] { return to.holds_pattern(bytes); }};
  };
}

// An idle link drops to a slower generation, so it is read while copies run.
std::optional<Link> link_under_load(Context& context, void* to, const void* from,
                                    std::size_t bytes) {
  std::optional<Link> link = context.hardware().link(context.card());  // starts NVML, which is slow
  for (const Stopwatch clock; link && clock.milliseconds() < 50; context.checkpoint()) {
    check(cudaMemcpyAsync(to, from, std::min<std::size_t>(bytes, 64 << 20), cudaMemcpyDefault));
    link = context.hardware().link(context.card());
    check(cudaDeviceSynchronize());
  }
  return link;
}

}  // namespace

void run_on_gpu(Context& context) {
  const auto largest = context.size_that_fits("max-size", 2, 2);
  context.progress(0, say("Allocating"));
  const PatternBuffer pageable(context, Memory::pageable, largest);
  const PatternBuffer pinned(context, Memory::pinned, largest);
  const CardBuffer card(context, largest);
  const CardBuffer second(context, largest);
  gpu::Timer timer(context.hardware());

  auto copies = card_copies();
  copies[pinned_upload].variant = copying(pinned, card, &timer, 64 * mib);
  copies[pinned_download].variant = copying(card, pinned, &timer, 64 * mib);
  copies[pageable_upload].variant = copying(pageable, card, nullptr, 8 * mib);
  copies[pageable_download].variant = copying(card, pageable, nullptr, 8 * mib);
  copies[within_card].variant = copying(card, second, &timer, 4 * gib);

  const auto link = link_under_load(context, card.data(), pinned.data(), largest);
  announce(context, largest, copies, link);
  conclude(context, largest, sweep(context, largest, copies), link);
}

}  // namespace warpscope::experiments::bandwidth
