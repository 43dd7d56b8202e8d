#include "engine/experiments/spamm/gpu_workers.hpp"

#include <barrier>
#include <cmath>
#include <future>

#include "engine/measure/sampling.hpp"

namespace warpscope::experiments::spamm {
namespace {

// Makes a GPU the current one, and switches back to the first GPU on leaving the scope.
class ScopedDevice {
 public:
  ScopedDevice(int gpu, int home) : home_(home) { gpu::check(cudaSetDevice(gpu)); }
  ~ScopedDevice() { cudaSetDevice(home_); }
  ScopedDevice(const ScopedDevice&) = delete;
  ScopedDevice& operator=(const ScopedDevice&) = delete;

 private:
  int home_;
};

// Enables peer-to-peer (P2P) access. Without it, copies between two GPUs still work, but pass
// through the host.
void allow_direct_copies(int gpu, int home) {
  int possible = 0;
  if (gpu != home) gpu::check(cudaDeviceCanAccessPeer(&possible, gpu, home));
  if (!possible) return;
  for (const auto& [from, to] : {std::pair(gpu, home), std::pair(home, gpu)}) {
    const ScopedDevice selected(from, home);
    if (cudaDeviceEnablePeerAccess(to, 0) != cudaSuccess)
      cudaGetLastError();  // such as "already enabled"
  }
}

}  // namespace

// A worker's pieces of A are stacked into one matrix, so that one call multiplies them all and B's
// norms are computed once.
class SplitMultiplier::Worker {
 public:
  // Its GPU must be the current one.
  Worker(Hardware& hardware, const GpuMatrices& home, std::vector<matrix::RowRange> ranges,
         int lane, int gpu, int home_gpu)
      : home_(home),
        ranges_(std::move(ranges)),
        lane_(lane),
        gpu_(gpu),
        home_gpu_(home_gpu),
        product_(stacked_product()),
        a_(hardware, Memory::device, bytes_of_a(product_)),
        b_(hardware, Memory::device, home.b.bytes()),
        c_(hardware, Memory::device, bytes_of_c(product_)),
        workspace_(hardware, Memory::device, warpscope::spamm::gpu_workspace_bytes(product_)) {
    product_.a = a_.data();
    product_.b = b_.data();
    product_.c = c_.data();
  }

  void poison() const {
    const ScopedDevice selected(gpu_, home_gpu_);
    for (const auto* buffer : {&a_, &b_, &c_})
      gpu::check(cudaMemset(buffer->data(), 0xff, buffer->bytes()));
    gpu::check(cudaDeviceSynchronize());
  }

  // On a thread of its own.
  std::vector<Span> run(double tau, std::barrier<>& all_are_ready, const Stopwatch& clock) {
    gpu::check(cudaSetDevice(gpu_));
    product_.tau = tau;
    std::vector<Span> spans;
    for (const auto phase : {Span::Kind::upload, Span::Kind::kernel, Span::Kind::download}) {
      all_are_ready.arrive_and_wait();
      auto& span = spans.emplace_back(Span{.kind = phase,
                                           .start = clock.milliseconds(),
                                           .lane = lane_,
                                           .device = gpu_,
                                           .stream = lane_});
      if (phase == Span::Kind::kernel) {
        report_ = warpscope::spamm::multiply_on_gpu(product_, workspace_.data(), workspace_.bytes(),
                                                    stream_.get());
      } else {
        span.bytes = static_cast<double>(phase == Span::Kind::upload ? receive_operands()
                                                                     : return_product());
      }
      gpu::check(cudaStreamSynchronize(stream_.get()));
      span.end = clock.milliseconds();
    }
    return spans;
  }

  void add_decisions(warpscope::spamm::Decisions& all) const {
    const ScopedDevice selected(gpu_, home_gpu_);
    auto own = gpu::download_decisions(report_, product_);
    for (auto row = own.a.rows.begin(); const auto& range : ranges_) {
      std::move(row, row + range.count, all.a.rows.begin() + range.first);
      row += range.count;
    }
    all.b = std::move(own.b);
    all.kept_products += own.kept_products;
  }

 private:
  static std::size_t bytes_of_a(const warpscope::spamm::Product& part) {
    return warpscope::spamm::input_bytes(part.precision) * part.m * part.lda;
  }
  static std::size_t bytes_of_c(const warpscope::spamm::Product& part) {
    return warpscope::spamm::output_bytes(part.precision) * part.m * part.ldc;
  }

  warpscope::spamm::Product piece(const matrix::RowRange& range) const {
    return home_.band(range.first * home_.product.tile, range.count * home_.product.tile);
  }

  warpscope::spamm::Product stacked_product() const {
    auto stacked = home_.product;
    stacked.m = 0;
    for (const auto& range : ranges_) stacked.m += piece(range).m;
    return stacked;
  }

  std::size_t receive_operands() const {
    gpu::check(
        cudaMemcpyPeerAsync(b_.data(), gpu_, home_.b.data(), home_gpu_, b_.bytes(), stream_.get()));
    for (auto* to = a_.data(); const auto& range : ranges_) {
      const auto part = piece(range);
      gpu::check(cudaMemcpyPeerAsync(to, gpu_, part.a, home_gpu_, bytes_of_a(part), stream_.get()));
      to += bytes_of_a(part);
    }
    return a_.bytes() + b_.bytes();
  }

  std::size_t return_product() const {
    for (const auto* from = c_.data(); const auto& range : ranges_) {
      const auto part = piece(range);
      gpu::check(
          cudaMemcpyPeerAsync(part.c, home_gpu_, from, gpu_, bytes_of_c(part), stream_.get()));
      from += bytes_of_c(part);
    }
    return c_.bytes();
  }

  const GpuMatrices& home_;
  std::vector<matrix::RowRange> ranges_;
  int lane_;
  int gpu_;
  int home_gpu_;
  warpscope::spamm::Product product_;
  Buffer<std::byte> a_;
  Buffer<std::byte> b_;
  Buffer<std::byte> c_;
  Buffer<std::byte> workspace_;
  gpu::Stream stream_ = gpu::make_stream();
  warpscope::spamm::GpuReport report_;
};

SplitMultiplier::SplitMultiplier(Context& context, std::shared_ptr<GpuMatrices> matrices,
                                 Splitter splitter)
    : OnGpu(std::move(matrices)),
      hardware_(context.hardware()),
      gpus_(context.gpus()),
      splitter_(std::move(splitter)) {
  for (const auto& other : gpus_) allow_direct_copies(other.index, gpus_.front().index);
}

SplitMultiplier::~SplitMultiplier() = default;

void SplitMultiplier::assign_rows(double tau) {
  if (assigned_for_ == tau) return;
  if (auto split = splitter_(tau); split != split_) {
    assigned_for_.reset();
    split_.clear();
    workers_.clear();
    const int home = gpus_.front().index;
    for (int lane = 0; lane < std::ssize(split); ++lane) {
      if (split[lane].empty()) continue;
      const ScopedDevice selected(gpus_[lane].index, home);
      workers_.push_back(
          std::make_unique<Worker>(hardware_, gpu(), split[lane], lane, gpus_[lane].index, home));
      workers_.back()->poison();
    }
    split_ = std::move(split);
  }
  assigned_for_ = tau;
}

void SplitMultiplier::poison() {
  OnGpu::poison();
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

warpscope::spamm::Decisions SplitMultiplier::decisions() {
  const auto& whole = gpu().product;
  const matrix::Shape shape{whole.m, whole.k, whole.tile};
  warpscope::spamm::Decisions all{
      {shape, std::vector<warpscope::spamm::NormRow>(shape.tile_rows())}};
  for (const auto& worker : workers_) worker->add_decisions(all);
  return all;
}

}  // namespace warpscope::experiments::spamm
