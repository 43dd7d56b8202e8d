#include "engine/experiments/overlap/gpu_pipeline.hpp"

#include "kernels/overlap/repeated_add.hpp"
#include "kernels/overlap/unit_circle.hpp"

namespace warpscope::experiments::overlap {

using gpu::check;
using Step = Span::Kind;

// A stream keeps a chunk's steps in order. Between streams there is no order, so one chunk may
// upload while another computes and a third downloads.
void Pipeline::issue_loop(const PipelineVariant& variant) {
  const auto chunks = split(variant.count, variant.streams);
  const auto steps = {Step::upload, Step::kernel, Step::download};
  const auto end_iteration = [&] {
    if (variant.mistake == Mistake::synchronise) {
      check(cudaDeviceSynchronize());  // [mistake synchronise]
    } else if (variant.mistake == Mistake::allocate) {
      void* scratch = nullptr;
      check(cudaMalloc(&scratch, 4 << 20));  // [mistake allocate]
      check(cudaFree(scratch));              // [mistake allocate]
    }
  };
  if (variant.order == Order::depth) {
    for (std::size_t k = 0; k < chunks.size(); ++k) {
      for (const auto step : steps) issue_step(step, variant, chunks[k], streams[k].get());
      end_iteration();
    }
    return;
  }
  for (const auto step : steps) {
    for (std::size_t k = 0; k < chunks.size(); ++k) {
      issue_step(step, variant, chunks[k], streams[k].get());
      end_iteration();
    }
  }
}

void Pipeline::issue_step(Step step, const PipelineVariant& variant, Chunk chunk,
                          cudaStream_t stream) const {
  const float* input = pinned_input.data();
  if (variant.is_pageable) input = pageable_input.data();  // [mistake pageable]
  float* x = gpu_input.data();
  float* y = x + workload.count;
  float* z = gpu_output.data();
  const auto [first, count] = chunk;

  if (step == Step::upload) {
    copy(step, x, input, chunk, stream);
    if (workload.is_vector_add) copy(step, y, input + workload.count, chunk, stream);
  } else if (step == Step::download) {
    copy(step, output_of(variant).data(), z, chunk, stream);
  } else {
    if (variant.mistake == Mistake::default_stream) stream = nullptr;  // [mistake default-stream]
    if (workload.is_vector_add) {
      kernels::repeated_add(x + first, y + first, z + first, count, workload.repeats, stream);
    } else {
      kernels::unit_circle(x, z, first, count, workload.repeats, stream);
    }
    if (after_step) after_step(step, stream, 0);
  }
}

void Pipeline::copy(Step step, float* to, const float* from, Chunk chunk,
                    cudaStream_t stream) const {
  const auto bytes = chunk.count * sizeof(float);
  const auto direction = step == Step::upload ? cudaMemcpyHostToDevice : cudaMemcpyDeviceToHost;
  check(cudaMemcpyAsync(to + chunk.first, from + chunk.first, bytes, direction, stream));
  if (after_step) after_step(step, stream, bytes);
}

double Pipeline::read_too_early(const PipelineVariant& variant) {
  const auto places = split(variant.count, 1000);
  const volatile float* output = output_of(variant).data();
  double wrong = 0;
  start(variant);
  for (const auto& place : places) {
    const float value = output[place.first];  // [mistake read-early]
    wrong += workload.is_right_at(place.first, value) ? 0 : 1;
  }
  check(cudaDeviceSynchronize());  // belongs above the loop [mistake read-early]
  return wrong / static_cast<double>(places.size());
}

// Stream capture records the calls as a graph. It begins in the first stream. The other streams
// join it by waiting for an event there, and the first must wait for them before it ends.
Pipeline::Graph Pipeline::capture(const PipelineVariant& variant) {
  auto* first = streams[0].get();
  check(cudaStreamBeginCapture(first, cudaStreamCaptureModeThreadLocal));  // [graph on]
  const auto begun = gpu::record_event(first);
  for (int k = 1; k < variant.streams; ++k)
    check(cudaStreamWaitEvent(streams[k].get(), begun.get()));
  issue_loop(variant);
  for (int k = 1; k < variant.streams; ++k)
    check(cudaStreamWaitEvent(first, gpu::record_event(streams[k].get()).get()));
  cudaGraph_t captured = nullptr;
  check(cudaStreamEndCapture(first, &captured));  // [graph on]
  const std::unique_ptr<CUgraph_st, gpu::DestroyWith<cudaGraphDestroy>> owner(captured);
  cudaGraphExec_t graph = nullptr;
  check(cudaGraphInstantiate(&graph, captured));
  return Graph(graph);
}

void Pipeline::start(const PipelineVariant& variant) {
  while (std::ssize(streams) < std::max(2, variant.streams)) streams.push_back(gpu::make_stream());
  const Chunk all{0, variant.count};
  if (variant.is_graph) {
    if (!graphs.contains(variant)) graphs.emplace(variant, capture(variant));
    check(cudaGraphLaunch(graphs[variant].get(), streams[0].get()));  // [graph on]
  } else if (variant.kind == PipelineVariant::Kind::streams ||
             variant.kind == PipelineVariant::Kind::blocking) {
    issue_loop(variant);
  } else if (variant.kind == PipelineVariant::Kind::both_copies) {
    copy(Step::upload, gpu_input.data(), pinned_input.data(), all, streams[0].get());
    copy(Step::download, pinned_output.data(), gpu_output.data(), all, streams[1].get());
  } else {
    issue_step(static_cast<Step>(variant.kind), variant, all, streams[0].get());
  }
}

std::span<float> Pipeline::output_of(const PipelineVariant& variant) const {
  return {(variant.is_pageable ? pageable_output : pinned_output).data(), variant.count};
}

Pipeline::Pipeline(Hardware& hardware, const Workload& work, Memory host_memory)
    : workload(work),
      memory(host_memory),
      pageable_input(hardware, Memory::pageable, work.count * work.inputs()),
      pageable_output(hardware, Memory::pageable, work.count),
      pinned_input(hardware, memory, pageable_input.size()),
      pinned_output(hardware, memory == Memory::write_combined ? Memory::pinned : memory,
                    work.count),
      gpu_input(hardware, Memory::device, pageable_input.size()),
      gpu_output(hardware, Memory::device, work.count) {}

}  // namespace warpscope::experiments::overlap
