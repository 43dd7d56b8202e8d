#pragma once

#include "engine/io/byte_reader.hpp"
#include "engine/io/save_file.hpp"
#include "engine/model/run.hpp"

// The user's own program, as a profiler saw it. The readers throw BadInput.
namespace warpscope::trace {

inline constexpr std::size_t most_trace_events = 4'000'000;

// What a profiler wrote, with times in milliseconds from any zero.
struct RawTrace {
  // A correlation id, which an operation shares with the call that issued it. Within a process the
  // ids rise with time.
  using Correlation = std::int64_t;

  struct EventWait {
    int device = 0;
    int stream = 0;
    Correlation wait = 0;
    int recording_stream = 0;
    Correlation record = 0;
  };

  std::string tool;
  std::vector<Span> spans;
  std::vector<Correlation> of_spans;
  std::vector<HostCall> calls;
  std::vector<Correlation> of_calls;
  std::vector<EventWait> waits;
  std::map<int, std::string> gpu_names;
  int untimed = 0;             // operations that were left out for having no time
  std::vector<Text> warnings;  // about the file
  // Set for a trace that Warpscope wrote, which already has its time zero, waits and lanes.
  std::optional<Origin> own_origin;
  std::map<int, std::string> own_lanes;

  void add(const Span& span, Correlation correlation);
  void add(const HostCall& call, Correlation correlation);
};

// A name from a file. Templates make long ones that differ only at the end, so 16 KiB are kept.
Name kept_name(std::string_view text);

// Reads the Chrome trace JSON that PyTorch, JAX, TensorFlow and Warpscope write.
RawTrace read_chrome_trace(ByteReader bytes);
RawTrace read_nsight_database(const std::string& path, const std::function<void(double)>& progress);

// For Perfetto: one track for each stream and each host thread.
void write_chrome_trace(const Run& run, const Chart& timeline, const ByteSink& sink);

}  // namespace warpscope::trace
