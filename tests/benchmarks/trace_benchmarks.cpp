#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "engine/imports/open.hpp"
#include "engine/measure/sampling.hpp"
#include "tests/support/files.hpp"

namespace warpscope::test {
namespace {

// Nothing but launches and their kernels, which is the most to keep for each byte.
void write_trace(const std::string& path, double bytes) {
  std::ofstream file(path);
  file << R"({"traceEvents": [{})";
  for (long index = 1; static_cast<double>(file.tellp()) < bytes; ++index) {
    file << fmt::format(R"json(,
{{"ph": "X", "cat": "cuda_runtime", "name": "cudaLaunchKernel", "pid": 4711, "tid": 4711,
 "ts": {0}.125, "dur": 4.5, "args": {{"External id": {1}, "cbid": 211, "correlation": {1}}}}},
{{"ph": "X", "cat": "kernel", "name": "void elementwise_kernel<{2}, float>(int, float*)",
 "pid": 0, "tid": {3}, "ts": {0}.875, "dur": 21.5, "args": {{"External id": {1}, "device": 0,
 "context": 1, "stream": {3}, "correlation": {1}, "registers per thread": 32,
 "shared memory": 0, "grid": [128, 1, 1], "block": [256, 1, 1]}}}})json",
                        1'700'000'000'000'000 + 10 * index, index, index % 50, index % 4);
  }
  file << "]}";
}

double peak_bytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") {
  }
  double kibibytes = 0;
  status >> kibibytes;
  return 1024 * kibibytes;
}

// The peer only checks that the file is JSON. The peak is the process's, so run this one alone.
void open_trace(benchmark::State& state) {
  constexpr double bytes = 200e6;
  const ScratchFolder folder;
  const auto path = folder.path("trace.json");
  write_trace(path, bytes);
  while (state.KeepRunning()) {
    const Stopwatch peer;
    benchmark::DoNotOptimize(nlohmann::json::accept(std::ifstream(path)));
    const double peer_seconds = peer.seconds();
    const Stopwatch ours;
    benchmark::DoNotOptimize(imports::open_runs(path));
    state.SetIterationTime(ours.seconds());
    state.counters["time_over_validation"] = ours.seconds() / peer_seconds;
  }
  state.counters["peak_over_file"] = peak_bytes() / bytes;
}
BENCHMARK(open_trace)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace warpscope::test
