// Each benchmark times its peer in the same loop, and reports the ratio.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <fstream>
#include <random>

#include "engine/matrix/files/reading.hpp"
#include "engine/matrix/files/writing.hpp"
#include "engine/matrix/generators.hpp"
#include "engine/matrix/threshold.hpp"
#include "engine/measure/sampling.hpp"
#include "tests/support/files.hpp"

namespace warpscope::test {
namespace {

// A band of 333 diagonals with ten million entries, or a dense matrix, with all their digits.
void write_sample(const std::string& path) {
  const bool is_band = path.ends_with(".mtx");
  const int n = is_band ? 30000 : path.ends_with(".npy") ? 8192 : 3000;
  const auto append = [=](int row, std::vector<matrix::Entry>& entries) {
    std::mt19937_64 generator(row);
    for (int column = is_band ? std::max(0, row - 166) : 0;
         column < (is_band ? std::min(n, row + 167) : n); ++column) {
      entries.push_back({column, static_cast<double>(generator()) * 0x1p-63 - 1});
    }
  };
  save_file(path, path, [&](const ByteSink& sink) {
    if (!path.ends_with(".csv")) return matrix::write_matrix({n, n, append}, path, true, sink, {});
    for (int row = 0; row < n; ++row) {
      std::vector<matrix::Entry> entries;
      append(row, entries);
      std::string line;
      for (const auto entry : entries) line += fmt::to_string(entry.value + 0.0) + ",";
      line.back() = '\n';
      sink(line);
    }
  });
}

// The peer reads the same file, from the page cache, into new memory.
void read_into_tiles(benchmark::State& state, const char* name) {
  const ScratchFolder folder;
  const auto path = folder.path(name);
  write_sample(path);
  const auto bytes = std::filesystem::file_size(path);
  double ours = 0;
  double plain = 0;
  while (state.KeepRunning()) {
    const Stopwatch peer;
    const auto block = std::make_unique_for_overwrite<char[]>(bytes);
    std::ifstream(path).read(block.get(), static_cast<std::streamsize>(bytes));
    plain += peer.seconds();
    const Stopwatch clock;
    std::ifstream input(path);
    const auto tiles = matrix::tiles_of(matrix::read_matrix(input, name, {}), 32, {});
    state.SetIterationTime(clock.seconds());
    ours += clock.seconds();
  }
  state.counters["MB/s"] = static_cast<double>(bytes * state.iterations()) / ours / 1e6;
  state.counters["of a plain read's speed"] = plain / ours;
}

// N = 8192, with every tile filled. The peer is one pass over all products for one bound.
void choose_tau(benchmark::State& state, int tile, bool by_error) {
  const auto norms_of_a =
      matrix::norm_map_of(matrix::rows_of(matrix::algebraic(8192, 0.1, 0.1, tile)), {});
  const matrix::NormMaps norms{norms_of_a, norms_of_a};
  double ours = 0;
  double one_pass = 0;
  while (state.KeepRunning()) {
    const Stopwatch peer;
    const double all = norms.skipped_bounds(std::array{HUGE_VAL}, {}).front();
    one_pass += peer.seconds();
    const Stopwatch clock;
    benchmark::DoNotOptimize(by_error ? norms.tau_within(0.7 * all, {}) : norms.tau_keeping(0.25));
    state.SetIterationTime(clock.seconds());
    ours += clock.seconds();
  }
  state.counters["passes"] = ours / one_pass;
}

void in_milliseconds(benchmark::internal::Benchmark* one) {
  one->UseManualTime()->Unit(benchmark::kMillisecond)->Iterations(5);
}

BENCHMARK_CAPTURE(read_into_tiles, matrix_market, "band.mtx")->Apply(in_milliseconds);
BENCHMARK_CAPTURE(read_into_tiles, table, "dense.csv")->Apply(in_milliseconds);
BENCHMARK_CAPTURE(read_into_tiles, npy, "dense.npy")->Apply(in_milliseconds);
BENCHMARK_CAPTURE(choose_tau, max_error_tile_32, 32, true)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(choose_tau, max_error_tile_16, 16, true)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(choose_tau, keep_tile_32, 32, false)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(choose_tau, keep_tile_16, 16, false)->Apply(in_milliseconds);

}  // namespace
}  // namespace warpscope::test
