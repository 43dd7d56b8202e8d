#include <benchmark/benchmark.h>
#include <unistd.h>

#include <fstream>
#include <random>
#include <thread>

#include "engine/core/numbers.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

double resident_mib() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / mib;
}

// In one process, which a window would replace if it were slow to stop. The peer is the same
// process after the first fifth of the runs, by when every library has been loaded.
void start_and_stop(benchmark::State& state) {
  auto engine = real_engine();
  if (engine.survey().cards.empty()) return state.SkipWithError("there is no card");
  const std::vector<Request> requests{{0, "bandwidth", {{"max-size", "4MiB"}}, 0},
                                      {0, "overlap", {{"size", "4MiB"}}, 0},
                                      {0, "threads", {{"size", "1MiB"}}, 0},
                                      {0, "concurrent-kernels", {{"work", "1000"}}, 0},
                                      {0, "spamm", {{"n", "512"}}, 0},
                                      {0, "purification", {{"n", "256"}}, 0},
                                      {0, "transpose", {{"n", "512"}}, 0},
                                      {0, "reduction", {{"n", "1e5"}}, 0},
                                      {0, "md", {{"cells", "5"}}, 0}};
  const auto hardware = make_hardware();
  const auto in_use = [&] {
    run_in(engine, {0, "overlap-model"});  // takes the place of what the last one has cached
    return std::pair(
        (engine.survey().cards[0].memory_bytes - hardware->free_bytes(Memory::device)) / mib,
        resident_mib());
  };
  std::mt19937 random(1);
  std::pair<double, double> early;
  for (int count = 0; state.KeepRunning(); ++count) {
    if (count == state.max_iterations / 5) early = in_use();
    const std::stop_source stop;
    const std::jthread stopper([stop, wait = std::chrono::microseconds(random() % 60'000)] {
      std::this_thread::sleep_for(wait);
      stop.request_stop();
    });
    Run run;
    engine.run(requests[count % requests.size()],
               {[&](Record record) { run.apply(std::move(record)); }, stop.get_token()});
    state.counters["stopped"] += run.end.status == Status::cancelled;
    state.counters["failed"] += run.end.status == Status::failed;
  }
  const auto [card, host] = in_use();
  state.counters["card_mib"] = card;
  state.counters["host_mib"] = host;
  state.counters["card_over_early"] = card / early.first;
  state.counters["host_over_early"] = host / early.second;
}
BENCHMARK(start_and_stop)->Iterations(1250)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace warpscope::test
