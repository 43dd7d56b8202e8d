#pragma once

#include "engine/experiments/overlap/pipeline_variant.hpp"
#include "engine/experiments/shared/stream_workload.hpp"
#include "engine/gpu/handles.hpp"

namespace warpscope::experiments::overlap {

// Upload, kernel and download, with the buffers and streams that they need.
struct Pipeline {
  using Graph = std::unique_ptr<CUgraphExec_st, gpu::DestroyWith<cudaGraphExecDestroy>>;

  Pipeline(Hardware& hardware, const Workload& work, Memory host_memory);

  // Issues the work, and does not wait for it to finish.
  void start(const PipelineVariant& variant);
  // Issues the work, reads a sample of the output without synchronising, and returns the fraction
  // that was wrong.
  double read_too_early(const PipelineVariant& variant);
  std::span<float> output_of(const PipelineVariant& variant) const;

  Workload workload;
  Memory memory;
  Buffer<float> pageable_input;
  Buffer<float> pageable_output;
  Buffer<float> pinned_input;
  Buffer<float> pinned_output;
  Buffer<float> gpu_input;
  Buffer<float> gpu_output;
  std::vector<gpu::Stream> streams;
  std::map<PipelineVariant, Graph> graphs;
  // Called after each operation has been issued.
  std::function<void(Span::Kind, cudaStream_t, std::size_t bytes)> after_step;

 private:
  void issue_loop(const PipelineVariant& variant);
  void issue_step(Span::Kind step, const PipelineVariant& variant, Chunk chunk,
                  cudaStream_t stream) const;
  void copy(Span::Kind step, float* to, const float* from, Chunk chunk, cudaStream_t stream) const;
  Graph capture(const PipelineVariant& variant);
};

}  // namespace warpscope::experiments::overlap
