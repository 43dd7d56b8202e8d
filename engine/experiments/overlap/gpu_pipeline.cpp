// The same three steps, issued in four ways:
//   pageable and blocking   run_blocking()
//   pinned, one stream      issue(1, either order)
//   depth first             issue(k, Order::depth)
//   breadth first           issue(k, Order::breadth)
#include "engine/experiments/overlap/gpu_pipeline.hpp"

#include "kernels/overlap/unit_circle.hpp"

namespace warpscope::experiments::overlap {

using gpu::check;

// Each copy returns only when the host's memory is free again, so nothing can overlap.
void Pipeline::run_blocking() const {
  const auto bytes = card_input.bytes();
  check(cudaMemcpy(card_input.data(), pageable_input.data(), bytes, cudaMemcpyHostToDevice));
  kernels::unit_circle(card_input.data(), card_output.data(), 0, card_input.size(), nullptr);
  check(cudaMemcpy(pageable_output.data(), card_output.data(), bytes, cudaMemcpyDeviceToHost));
}

// A stream keeps a chunk's steps in order. Between streams there is no order, so one chunk may
// upload while another computes and a third downloads.
void Pipeline::issue(int stream_count, Order order) {
  const auto chunks = split(card_input.size(), stream_count);
  const auto count = static_cast<int>(chunks.size());
  const auto steps = {Span::Kind::upload, Span::Kind::kernel, Span::Kind::download};
  make_streams(count);
  if (order == Order::depth) {
    for (int stream = 0; stream < count; ++stream) {
      for (const auto step : steps) issue_step(step, stream, chunks[stream]);
    }
  } else {
    for (const auto step : steps) {
      for (int stream = 0; stream < count; ++stream) issue_step(step, stream, chunks[stream]);
    }
  }
}

void Pipeline::issue_step(Span::Kind step, int stream, Chunk chunk) const {
  const auto bytes = chunk.count * sizeof(float);
  auto* queue = streams[stream].get();
  if (step == Span::Kind::upload) {
    check(cudaMemcpyAsync(card_input.data() + chunk.first, pinned_input.data() + chunk.first, bytes,
                          cudaMemcpyHostToDevice, queue));
  } else if (step == Span::Kind::kernel) {
    kernels::unit_circle(card_input.data(), card_output.data(), chunk.first, chunk.count, queue);
  } else {
    check(cudaMemcpyAsync(pinned_output.data() + chunk.first, card_output.data() + chunk.first,
                          bytes, cudaMemcpyDeviceToHost, queue));
  }
  if (after_step) after_step(step, stream, chunk);
}

void Pipeline::issue_both_copies() {
  make_streams(2);
  issue_step(Span::Kind::upload, 0, {0, card_input.size()});
  issue_step(Span::Kind::download, 1, {0, card_input.size()});
}

void Pipeline::make_streams(int count) {
  while (std::ssize(streams) < count) streams.push_back(gpu::make_stream());
}

Pipeline::Pipeline(Hardware& hardware, std::size_t count)
    : pageable_input(hardware, Memory::pageable, count),
      pageable_output(hardware, Memory::pageable, count),
      pinned_input(hardware, Memory::pinned, count),
      pinned_output(hardware, Memory::pinned, count),
      card_input(hardware, Memory::device, count),
      card_output(hardware, Memory::device, count) {}

}  // namespace warpscope::experiments::overlap
