#include <benchmark/benchmark.h>
#include <unistd.h>

#include <fstream>
#include <random>
#include <thread>

#include "engine/base/numbers.hpp"
#include "tests/support/mailbox.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

using Wait = std::chrono::microseconds;

double resident_mib(pid_t process) {
  double pages = 0;
  std::ifstream("/proc/" + std::to_string(process) + "/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / mib;
}

// The peer of the most memory in use in the last fifth of the runs is that of the first fifth.
void start_and_stop(benchmark::State& state,
                    const std::function<Status(const Request&, Wait)>& run_for,
                    const std::function<pid_t()>& engine_process) {
  const auto hardware = make_hardware();
  const auto gpus = hardware->survey().gpus;
  if (gpus.empty()) return state.SkipWithError("there is no GPU");
  const std::vector<Request> requests{{0, "bandwidth", {{"max-size", "4MiB"}}, 0},
                                      {0, "overlap", {{"size", "4MiB"}}, 0},
                                      {0, "threads", {{"size", "1MiB"}}, 0},
                                      {0, "concurrent-kernels", {{"work", "1000"}}, 0},
                                      {0, "spamm", {{"n", "512"}}, 0},
                                      {0, "purification", {{"n", "256"}}, 0},
                                      {0, "transpose", {{"n", "512"}}, 0},
                                      {0, "reduction", {{"n", "1e5"}}, 0},
                                      {0, "md", {{"cells", "5"}}, 0}};
  std::mt19937 random(1);
  std::array<double, 5> gpu{};
  std::array<double, 5> host{};
  for (std::size_t count = 0; state.KeepRunning(); ++count) {
    const auto status = run_for(requests[count % requests.size()], Wait(random() % 60'000));
    state.counters["stopped"] += status == Status::cancelled;
    state.counters["failed"] += status == Status::failed;
    if ((count + 1) % requests.size() != 0) continue;
    const auto fifth = 5 * count / state.max_iterations;
    gpu.at(fifth) = std::max(gpu.at(fifth),
                             (gpus[0].memory_bytes - hardware->free_bytes(Memory::device)) / mib);
    host.at(fifth) = std::max(host.at(fifth), resident_mib(engine_process()));
  }
  state.counters["card_mib"] = gpu.back();
  state.counters["host_mib"] = host.back();
  state.counters["card_over_early"] = gpu.back() / gpu.front();
  state.counters["host_over_early"] = host.back() / host.front();
}

// As both programs do it, in a child that is replaced when it is worn.
void start_and_stop_a_child(benchmark::State& state) {
  LocalMailbox mail;
  const auto run_for = [&](const Request& request, Wait wait) {
    mail.runs.clear();
    const int id = mail.client->submit(request);
    mail.wait_until([&] { return mail.runs.contains(id); });
    std::this_thread::sleep_for(wait);
    mail.client->stop(std::chrono::minutes(1));
    return mail.finished(id).end.status;
  };
  start_and_stop(state, run_for, [&] { return mail.child(); });
}
BENCHMARK(start_and_stop_a_child)->Iterations(1100)->UseRealTime()->Unit(benchmark::kMillisecond);

// Here no new process hides a leak.
void start_and_stop_in_place(benchmark::State& state) {
  auto engine = real_engine();
  const auto run_for = [&](const Request& request, Wait wait) {
    const std::stop_source stop;
    const std::jthread stopper([stop, wait] {
      std::this_thread::sleep_for(wait);
      stop.request_stop();
    });
    Run run;
    engine.run(request, {[&](Record record) { run.apply(std::move(record)); }, stop.get_token()});
    return run.end.status;
  };
  start_and_stop(state, run_for, getpid);
}
BENCHMARK(start_and_stop_in_place)->Iterations(1100)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace warpscope::test
