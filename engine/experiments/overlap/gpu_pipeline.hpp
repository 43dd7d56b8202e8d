#pragma once

#include "engine/core/chart.hpp"
#include "engine/core/hardware.hpp"
#include "engine/experiments/overlap/workload.hpp"
#include "engine/gpu/handles.hpp"

namespace warpscope::experiments::overlap {

// Upload, kernel and download, with the buffers and streams that they need. The pinned ways return
// as soon as the work is issued.
struct Pipeline {
  Pipeline(Hardware& hardware, std::size_t count);

  void run_blocking() const;
  void issue(int stream_count, Order order);
  // The same bytes up and down at once, with no kernel and nothing to wait for.
  void issue_both_copies();

  Buffer<float> pageable_input;
  Buffer<float> pageable_output;
  Buffer<float> pinned_input;
  Buffer<float> pinned_output;
  Buffer<float> card_input;
  Buffer<float> card_output;
  std::vector<gpu::Stream> streams;
  // Called after each step of a chunk has been issued.
  std::function<void(Span::Kind, int stream, Chunk)> after_step;

 private:
  void issue_step(Span::Kind step, int stream, Chunk chunk) const;
  void make_streams(int count);
};

}  // namespace warpscope::experiments::overlap
