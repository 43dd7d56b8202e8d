#include "engine/experiments/norm_map/gpu_workers.hpp"

#include <barrier>
#include <cmath>
#include <future>

#include "engine/core/sampling.hpp"

namespace warpscope::experiments::norm_map {
namespace {

// Makes a card the current one, and returns to the first when it goes.
class Visit {
 public:
  Visit(int card, int home) : home_(home) { gpu::check(cudaSetDevice(card)); }
  ~Visit() { cudaSetDevice(home_); }
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;

 private:
  int home_;
};

// Without it, copies between two cards still work, but pass through the host.
void allow_direct_copies(int card, int home) {
  int possible = 0;
  if (card != home) gpu::check(cudaDeviceCanAccessPeer(&possible, card, home));
  if (!possible) return;
  for (const auto& [from, to] : {std::pair(card, home), std::pair(home, card)}) {
    const Visit visit(from, home);
    if (cudaDeviceEnablePeerAccess(to, 0) != cudaSuccess)
      cudaGetLastError();  // such as "already enabled"
  }
}

}  // namespace

// Its pieces of A lie one above the other, so that they are one call and B's norms are taken once.
class SplitMultiplier::Worker {
 public:
  // Its card must be the current one.
  Worker(Hardware& hardware, const CardMatrices& home, std::vector<matrix::RowRange> ranges,
         int lane, int card, int home_card)
      : home_(home),
        ranges_(std::move(ranges)),
        lane_(lane),
        card_(card),
        home_card_(home_card),
        product_(stacked_product()),
        a_(hardware, Memory::device, bytes_of_a(product_)),
        b_(hardware, Memory::device, home.b.bytes()),
        c_(hardware, Memory::device, bytes_of_c(product_)),
        workspace_(hardware, Memory::device, spamm::gpu_workspace_bytes(product_)) {
    product_.a = a_.data();
    product_.b = b_.data();
    product_.c = c_.data();
  }

  void poison() const {
    const Visit visit(card_, home_card_);
    for (const auto* buffer : {&a_, &b_, &c_})
      gpu::check(cudaMemset(buffer->data(), 0xff, buffer->bytes()));
    gpu::check(cudaDeviceSynchronize());
  }

  // On a thread of its own.
  std::vector<Span> run(double tau, std::barrier<>& all_are_ready, const Stopwatch& clock) {
    gpu::check(cudaSetDevice(card_));
    product_.tau = tau;
    std::vector<Span> spans;
    for (const auto phase : {Span::Kind::upload, Span::Kind::kernel, Span::Kind::download}) {
      all_are_ready.arrive_and_wait();
      auto& span = spans.emplace_back(Span{.kind = phase,
                                           .start = clock.milliseconds(),
                                           .lane = lane_,
                                           .device = card_,
                                           .stream = lane_});
      if (phase == Span::Kind::kernel) {
        report_ =
            spamm::multiply_on_gpu(product_, workspace_.data(), workspace_.bytes(), stream_.get());
      } else {
        span.bytes = static_cast<double>(phase == Span::Kind::upload ? receive_operands()
                                                                     : return_product());
      }
      gpu::check(cudaStreamSynchronize(stream_.get()));
      span.end = clock.milliseconds();
    }
    return spans;
  }

  void add_decisions(spamm::Decisions& all) const {
    const Visit visit(card_, home_card_);
    auto own = gpu::download_decisions(report_, product_);
    for (auto row = own.a.rows.begin(); const auto& range : ranges_) {
      std::move(row, row + range.count, all.a.rows.begin() + range.first);
      row += range.count;
    }
    all.b = std::move(own.b);
    all.kept_products += own.kept_products;
  }

 private:
  static std::size_t bytes_of_a(const spamm::Product& part) {
    return spamm::input_bytes(part.precision) * part.m * part.lda;
  }
  static std::size_t bytes_of_c(const spamm::Product& part) {
    return spamm::output_bytes(part.precision) * part.m * part.ldc;
  }

  spamm::Product piece(const matrix::RowRange& range) const {
    return home_.band(range.first * home_.product.tile, range.count * home_.product.tile);
  }

  spamm::Product stacked_product() const {
    auto stacked = home_.product;
    stacked.m = 0;
    for (const auto& range : ranges_) stacked.m += piece(range).m;
    return stacked;
  }

  std::size_t receive_operands() const {
    gpu::check(cudaMemcpyPeerAsync(b_.data(), card_, home_.b.data(), home_card_, b_.bytes(),
                                   stream_.get()));
    for (auto* to = a_.data(); const auto& range : ranges_) {
      const auto part = piece(range);
      gpu::check(
          cudaMemcpyPeerAsync(to, card_, part.a, home_card_, bytes_of_a(part), stream_.get()));
      to += bytes_of_a(part);
    }
    return a_.bytes() + b_.bytes();
  }

  std::size_t return_product() const {
    for (const auto* from = c_.data(); const auto& range : ranges_) {
      const auto part = piece(range);
      gpu::check(
          cudaMemcpyPeerAsync(part.c, home_card_, from, card_, bytes_of_c(part), stream_.get()));
      from += bytes_of_c(part);
    }
    return c_.bytes();
  }

  const CardMatrices& home_;
  std::vector<matrix::RowRange> ranges_;
  int lane_;
  int card_;
  int home_card_;
  spamm::Product product_;
  Buffer<std::byte> a_;
  Buffer<std::byte> b_;
  Buffer<std::byte> c_;
  Buffer<std::byte> workspace_;
  gpu::Stream stream_ = gpu::make_stream();
  spamm::GpuReport report_;
};

SplitMultiplier::SplitMultiplier(Context& context, std::shared_ptr<CardMatrices> matrices,
                                 Splitter splitter)
    : OnCard(std::move(matrices)),
      hardware_(context.hardware()),
      cards_(context.cards()),
      splitter_(std::move(splitter)) {
  for (const auto& other : cards_) allow_direct_copies(other.index, cards_.front().index);
}

SplitMultiplier::~SplitMultiplier() = default;

void SplitMultiplier::assign_rows(double tau) {
  if (assigned_for_ == tau) return;
  if (auto split = splitter_(tau); split != split_) {
    assigned_for_.reset();
    split_.clear();
    workers_.clear();
    const int home = cards_.front().index;
    for (int lane = 0; lane < std::ssize(split); ++lane) {
      if (split[lane].empty()) continue;
      const Visit visit(cards_[lane].index, home);
      workers_.push_back(
          std::make_unique<Worker>(hardware_, card(), split[lane], lane, cards_[lane].index, home));
      workers_.back()->poison();
    }
    split_ = std::move(split);
  }
  assigned_for_ = tau;
}

void SplitMultiplier::poison() {
  OnCard::poison();
  for (const auto& worker : workers_) worker->poison();
}

double SplitMultiplier::multiply(double tau, const std::stop_token& /*stop*/) {
  assign_rows(tau);
  std::barrier all_are_ready(std::ssize(workers_));
  const Stopwatch clock;
  std::vector<std::future<std::vector<Span>>> threads;
  threads.reserve(workers_.size());
  for (const auto& worker : workers_) {
    threads.push_back(std::async(std::launch::async, [&] {
      try {
        return worker->run(tau, all_are_ready, clock);
      } catch (...) {
        all_are_ready.arrive_and_drop();  // or the others would wait for this one for ever
        throw;
      }
    }));
  }
  spans_.clear();
  for (auto& thread : threads) std::ranges::move(thread.get(), std::back_inserter(spans_));
  const double zero = std::ranges::min(spans_, {}, &Span::start).start;
  for (auto& span : spans_) {
    span.start -= zero;
    span.end -= zero;
  }
  return milliseconds_of(Span::Kind::kernel);
}

double SplitMultiplier::milliseconds_of(Span::Kind phase) const {
  double start = HUGE_VAL;
  double end = 0;
  for (const auto& span : spans_) {
    if (span.kind != phase) continue;
    start = std::min(start, span.start);
    end = std::max(end, span.end);
  }
  return end - start;
}

spamm::Decisions SplitMultiplier::decisions() {
  const auto& whole = card().product;
  const matrix::Shape shape{whole.m, whole.k, whole.tile};
  spamm::Decisions all{{shape, std::vector<spamm::NormRow>(shape.tile_rows())}};
  for (const auto& worker : workers_) worker->add_decisions(all);
  return all;
}

}  // namespace warpscope::experiments::norm_map
