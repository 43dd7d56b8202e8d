#pragma once

#include "engine/experiments/shared/stream_workload.hpp"
#include "engine/experiments/threads/plan.hpp"
#include "engine/gpu/handles.hpp"
#include "engine/measure/context.hpp"

namespace warpscope::experiments::threads {

inline constexpr std::uint32_t added_constant = 1000;

// The threads' work, with the buffers and streams that it needs.
struct Workers {
  Workers(Context& context, std::size_t count, int most_threads);

  // Returns when every slice is back.
  void run(const Plan& plan);

  Hardware& hardware;
  std::vector<Gpu> gpus;
  Buffer<std::uint32_t> input;
  Buffer<std::uint32_t> output;
  std::vector<Buffer<std::uint32_t>> on_gpus;  // each with room for all the data
  std::vector<gpu::Stream> streams;            // one for each thread, on its GPU
  // Called on a thread after it has issued a step.
  std::function<void(int thread, Span::Kind, cudaStream_t, std::size_t bytes)> after_step;

 private:
  void work(int thread, Chunk slice, const Plan& plan);
};

}  // namespace warpscope::experiments::threads
