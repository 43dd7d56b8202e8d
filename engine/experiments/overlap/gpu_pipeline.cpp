#include "engine/experiments/overlap/gpu_pipeline.hpp"

#include "kernels/overlap/repeated_add.hpp"
#include "kernels/overlap/unit_circle.hpp"

namespace warpscope::experiments::overlap {

using gpu::check;
using Step = Span::Kind;

// A stream keeps a chunk's steps in order. Between streams there is no order, so one chunk may
// upload while another computes and a third downloads.
void Pipeline::issue_loop(const Way& way) {
  const auto chunks = split(way.count, way.streams);
  const auto steps = {Step::upload, Step::kernel, Step::download};
  const auto end_turn = [&] {
    if (way.mistake == Mistake::synchronise) {
      check(cudaDeviceSynchronize());  // [mistake synchronise]
    } else if (way.mistake == Mistake::allocate) {
      void* scratch = nullptr;
      check(cudaMalloc(&scratch, 4 << 20));  // [mistake allocate]
      check(cudaFree(scratch));              // [mistake allocate]
    }
  };
  if (way.order == Order::depth) {
    for (std::size_t k = 0; k < chunks.size(); ++k) {
      for (const auto step : steps) issue_step(step, way, chunks[k], streams[k].get());
      end_turn();
    }
    return;
  }
  for (const auto step : steps) {
    for (std::size_t k = 0; k < chunks.size(); ++k) {
      issue_step(step, way, chunks[k], streams[k].get());
      end_turn();
    }
  }
}

void Pipeline::issue_step(Step step, const Way& way, Chunk chunk, cudaStream_t stream) const {
  const float* input = pinned_input.data();
  if (way.is_pageable) input = pageable_input.data();  // [mistake pageable]
  float* x = card_input.data();
  float* y = x + workload.count;
  float* z = card_output.data();
  const auto [first, count] = chunk;

  if (step == Step::upload) {
    copy(step, x, input, chunk, stream);
    if (workload.is_vector_add) copy(step, y, input + workload.count, chunk, stream);
  } else if (step == Step::download) {
    copy(step, output_of(way).data(), z, chunk, stream);
  } else {
    if (way.mistake == Mistake::default_stream) stream = nullptr;  // [mistake default-stream]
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

double Pipeline::read_too_early(const Way& way) {
  const auto places = split(way.count, 1000);
  const volatile float* output = output_of(way).data();
  double wrong = 0;
  start(way);
  for (const auto& place : places) {
    const float value = output[place.first];  // [mistake read-early]
    wrong += workload.is_right_at(place.first, value) ? 0 : 1;
  }
  check(cudaDeviceSynchronize());  // belongs above the loop [mistake read-early]
  return wrong / static_cast<double>(places.size());
}

// Events draw the other streams into the capture of the first, and lead them back.
Pipeline::Graph Pipeline::capture(const Way& way) {
  auto* first = streams[0].get();
  check(cudaStreamBeginCapture(first, cudaStreamCaptureModeThreadLocal));  // [graph on]
  const auto begun = gpu::record_event(first);
  for (int k = 1; k < way.streams; ++k) check(cudaStreamWaitEvent(streams[k].get(), begun.get()));
  issue_loop(way);
  for (int k = 1; k < way.streams; ++k)
    check(cudaStreamWaitEvent(first, gpu::record_event(streams[k].get()).get()));
  cudaGraph_t captured = nullptr;
  check(cudaStreamEndCapture(first, &captured));  // [graph on]
  const std::unique_ptr<CUgraph_st, gpu::DestroyWith<cudaGraphDestroy>> owner(captured);
  cudaGraphExec_t graph = nullptr;
  check(cudaGraphInstantiate(&graph, captured));
  return Graph(graph);
}

void Pipeline::start(const Way& way) {
  while (std::ssize(streams) < std::max(2, way.streams)) streams.push_back(gpu::make_stream());
  const Chunk all{0, way.count};
  if (way.is_graph) {
    if (!graphs.contains(way)) graphs.emplace(way, capture(way));
    check(cudaGraphLaunch(graphs[way].get(), streams[0].get()));  // [graph on]
  } else if (way.kind == Way::Kind::streams || way.kind == Way::Kind::blocking) {
    issue_loop(way);
  } else if (way.kind == Way::Kind::both_copies) {
    copy(Step::upload, card_input.data(), pinned_input.data(), all, streams[0].get());
    copy(Step::download, pinned_output.data(), card_output.data(), all, streams[1].get());
  } else {
    issue_step(static_cast<Step>(way.kind), way, all, streams[0].get());
  }
}

std::span<float> Pipeline::output_of(const Way& way) const {
  return {(way.is_pageable ? pageable_output : pinned_output).data(), way.count};
}

Pipeline::Pipeline(Hardware& hardware, const Workload& work, Memory host_memory)
    : workload(work),
      memory(host_memory),
      pageable_input(hardware, Memory::pageable, work.count * work.inputs()),
      pageable_output(hardware, Memory::pageable, work.count),
      pinned_input(hardware, memory, pageable_input.size()),
      pinned_output(hardware, memory == Memory::write_combined ? Memory::pinned : memory,
                    work.count),
      card_input(hardware, Memory::device, pageable_input.size()),
      card_output(hardware, Memory::device, work.count) {}

}  // namespace warpscope::experiments::overlap
