#include "engine/experiments/threads/gpu_workers.hpp"

#include "kernels/threads/add_constant.hpp"

namespace warpscope::experiments::threads {

using gpu::check;

void Workers::work(int thread, Chunk slice, const Plan& plan) {
  // Each host thread has its own current GPU, and a new thread starts on GPU 0.
  const auto place = thread % gpus.size();
  check(cudaSetDevice(gpus[place].index));

  // [default-stream on] The legacy default stream is one queue for every thread on this GPU.
  cudaStream_t stream = plan.shares_default_stream ? cudaStreamLegacy : streams[thread].get();

  // [allocate-inside on] cudaMalloc is slow, and cudaFree waits until the whole GPU is idle.
  std::optional<Buffer<std::uint32_t>> own;
  if (plan.allocates_inside) own.emplace(hardware, Memory::device, slice.count);
  auto* on_gpu = own ? own->data() : on_gpus[place].data() + slice.first;

  const auto bytes = slice.count * sizeof(std::uint32_t);
  check(cudaMemcpyAsync(on_gpu, input.data() + slice.first, bytes, cudaMemcpyHostToDevice, stream));
  if (after_step) after_step(thread, Span::Kind::upload, stream, bytes);
  kernels::add_constant(on_gpu, slice.count, added_constant, stream);
  gpu::check_launch();
  if (after_step) after_step(thread, Span::Kind::kernel, stream, 0);
  check(
      cudaMemcpyAsync(output.data() + slice.first, on_gpu, bytes, cudaMemcpyDeviceToHost, stream));
  if (after_step) after_step(thread, Span::Kind::download, stream, bytes);
  check(cudaStreamSynchronize(stream));
}

// With more threads than elements, the rest have nothing to do.
void Workers::run(const Plan& plan) {
  const auto slices = split(input.size(), plan.threads);
  run_threads(static_cast<int>(slices.size()), plan.joins_each,
              [&](int thread) { work(thread, slices[thread], plan); });
}

Workers::Workers(Context& context, std::size_t count, int most_threads)
    : hardware(context.hardware()),
      gpus(context.gpus()),
      input(hardware, Memory::pinned, count),
      output(hardware, Memory::pinned, count) {
  for (const auto& gpu : gpus) {
    hardware.select(gpu.index);
    hardware.require(Memory::device, static_cast<double>(input.bytes()));
    on_gpus.emplace_back(hardware, Memory::device, count);
  }
  for (int thread = 0; thread < most_threads; ++thread) {
    hardware.select(gpus[thread % gpus.size()].index);
    streams.push_back(gpu::make_stream());
  }
}

}  // namespace warpscope::experiments::threads
