#include <numaif.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cmath>

#include "engine/experiments/bandwidth/monitor.hpp"
#include "engine/experiments/threads/plan.hpp"
#include "engine/health/latency_fit.hpp"
#include "engine/system/numa.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

namespace fs = std::filesystem;

// A GPU at x16 behind a switch whose own link has trained down to x8.
PciPath path_in_made_up_sysfs() {
  const ScratchFolder sysfs;
  std::string folder = "devices/pci0000:40";
  for (const auto& [address, lanes] : {std::pair("0000:40:01.1", "8"),
                                       {"0000:41:00.0", "8"},
                                       {"0000:42:00.0", "16"},
                                       {"0000:4a:00.0", "16"}}) {
    fs::create_directories(sysfs.path((folder += "/") += address));
    sysfs.write(folder + "/current_link_speed", "16.0 GT/s PCIe\n");
    sysfs.write(folder + "/max_link_speed", "16.0 GT/s PCIe\n");
    sysfs.write(folder + "/current_link_width", lanes);
    sysfs.write(folder + "/max_link_width", "16\n");
    sysfs.write(folder + "/aer_dev_correctable", "RxErr 0\nBadTLP 7\nTOTAL_ERR_COR 7\n");
  }
  std::string configuration(4096, '\0');
  configuration.replace(0x100, 4, "\x01\x00\x01\x15", 4);                  // AER, and then 0x150
  configuration.replace(0x150, 8, "\x0d\x00\x01\x00\x5f\x00\x1d\x00", 8);  // ACS, redirecting
  sysfs.write(folder + "/../config", configuration);
  sysfs.write(folder + "/config", configuration.substr(0, 64));
  sysfs.write(folder + "/numa_node", "1\n");
  fs::create_directories(sysfs.path(folder + "/iommu_group"));
  sysfs.write(folder + "/iommu_group/type", "DMA-FQ\n");
  fs::create_directories(sysfs.path("bus/pci/devices"));
  fs::create_symlink(sysfs.path(folder), sysfs.path("bus/pci/devices/0000:4a:00.0"));
  return read_pci_path(sysfs.path(), "0000:4A:00.0");
}

std::string verdicts_on(const health::LinkEvidence& evidence, Severity severity) {
  std::string all;
  for (const auto& note : health::link_findings(evidence))
    all += note.severity == severity ? in_english(note.text) + "\n" : "";
  return all;
}

int memory_policy_of_this_thread() {
  int policy = -1;
  syscall(SYS_get_mempolicy, &policy, nullptr, 0UL, nullptr, 0UL);
  return policy;
}

}  // namespace

TEST(Sysfs, GivesEveryHopWithItsErrorsAndSettings) {
  const auto path = path_in_made_up_sysfs();
  ASSERT_EQ(path.devices.size(), 4);
  EXPECT_EQ(path.host_bridge, "pci0000:40");
  EXPECT_EQ(path.devices[1].link, (Link{4, 8}));
  EXPECT_EQ(path.devices[3].corrected_errors, 7);
  EXPECT_EQ(path.devices[2].acs_redirects, true);
  EXPECT_EQ(path.devices[3].acs_redirects, std::nullopt);
  EXPECT_EQ(path.numa_node, 1);
  EXPECT_EQ(path.iommu, Iommu::translating);
  EXPECT_TRUE(read_pci_path("/nowhere", "0000:01:00.0").devices.empty());
}

TEST(LinkFindings, TheNarrowestHopIsTheLimitAndOnlyNewErrorsCount) {
  const health::Snapshot moment{{.link = Link{4, 16}}, path_in_made_up_sysfs()};
  health::LinkEvidence evidence{{}, moment, moment, moment, 13, 13.5};
  EXPECT_EQ(health::narrowest_link(evidence), (Link{4, 8}));
  EXPECT_EQ(verdicts_on(evidence, Severity::warning),
            "A PCIe link between GPU 0 and the CPU trained down to PCIe 4 x8, although both ends "
            "support PCIe 4 x16.\n");
  EXPECT_THAT(verdicts_on(evidence, Severity::good), HasSubstr("at least 83%"));
  evidence.after.path.devices[0].corrected_errors = 9;
  evidence.upload_gbps = 6;
  EXPECT_THAT(verdicts_on(evidence, Severity::warning),
              testing::ContainsRegex("only 38%.*reported AER errors"));
}

TEST(LinkFindings, WhatCannotBeReadOrBelievedIsNotChecked) {
  health::LinkEvidence evidence{.upload_gbps = 25, .download_gbps = 25};
  // The link, its speed, its replays, AER errors, the clocks and other processes.
  EXPECT_EQ(health::link_findings(evidence).size(), 6);
  for (const auto& note : health::link_findings(evidence))
    EXPECT_EQ(note.severity, Severity::not_checked);
  const Link virtual_port{1, 1};
  evidence.loaded.path.devices = {{"port", virtual_port, virtual_port},
                                  {"card", Link{4, 16}, Link{4, 16}}};
  EXPECT_EQ(verdicts_on(evidence, Severity::warning), "");
  evidence.loaded.path.devices.back().best_link = {5, 16};
  EXPECT_THAT(verdicts_on(evidence, Severity::warning),
              HasSubstr("Either the slot offers no more, or the link trained down"));
}

TEST(LatencyFit, RecoversItsTwoNumbersIfBothShow) {
  std::vector<Point> rates;
  for (int doublings = 10; doublings < 28; ++doublings)
    rates.push_back({std::ldexp(1, doublings),
                     std::ldexp(1, doublings) / (4e3 + std::ldexp(1, doublings) / 50)});
  const auto fit = health::fit_latency(rates).value_or(health::LatencyFit());
  EXPECT_NEAR(fit.latency_ms, 4e-3, 1e-9);
  EXPECT_NEAR(fit.gbps, 50, 1e-6);
  EXPECT_NEAR(fit.half_speed_bytes(), 200e3, 1);
  rates.resize(6);
  EXPECT_FALSE(health::fit_latency(rates));
}

TEST(Monitor, KeepsItsWorstSampleInBoundedMemory) {
  experiments::bandwidth::History history(true);
  for (int second = 0; second < 1000000; ++second) history.add(second, second == 777 ? 3 : 50);
  EXPECT_LE(history.points().size(), 512);
  EXPECT_GT(history.points().back().x, 990000);
  EXPECT_EQ(std::ranges::min(history.points(), {}, &Point::y).x, 777);
}

TEST(Monitor, RunsOnTheCpuUntilItIsStopped) {
  std::stop_source stop;
  warpscope::Run run;
  const Emit watch = [&](Record record) {
    run.apply(std::move(record));
    if (!run.charts.empty() && run.charts[0].series[0].points.size() == 3) stop.request_stop();
  };
  real_engine().run(
      {.experiment = "bandwidth", .settings = {{"mode", "monitor"}, {"max-size", "1MiB"}}},
      {watch, stop.get_token()});
  EXPECT_EQ(run.end.status, Status::cancelled);
  EXPECT_EQ(metric_of(run, "lowest_host_copy_gbps"),
            std::ranges::min(run.charts.at(0).series[0].points, {}, &Point::y).y);
}

TEST(Numa, APlacementIsUndoneOrRefusedWithItsReason) {
  cpu_set_t before{};
  cpu_set_t after{};
  sched_getaffinity(0, sizeof before, &before);
  // With one node the processors never change, and only the policy shows the placement.
  const int policy_before = memory_policy_of_this_thread();
  EXPECT_THROW(NumaPlacement(1000), Unavailable);
  try {
    const NumaPlacement placement(NumaPlacement::nodes().at(0));
    EXPECT_EQ(memory_policy_of_this_thread(), MPOL_PREFERRED);
  } catch (const Unavailable& why) {
    GTEST_SKIP() << why.what();
  }
  sched_getaffinity(0, sizeof after, &after);
  EXPECT_TRUE(CPU_EQUAL(&before, &after));
  EXPECT_EQ(memory_policy_of_this_thread(), policy_before);
  EXPECT_THAT([] { const NumaPlacement absent(999); },
              testing::ThrowsMessage<Unavailable>(HasSubstr("node 999")));
}

TEST(Threads, AnErrorInOneReachesTheCallerAfterAllHaveEnded) {
  for (const bool joins_each : {false, true}) {
    std::atomic<int> ended = 0;
    const auto work = [&](int thread) {
      thread == 3 ? throw BadInput(say("the fourth")) : ++ended;
    };
    EXPECT_EQ(refusal_of([&] { experiments::threads::run_threads(9, joins_each, work); }),
              "the fourth");
    EXPECT_EQ(ended, 8);
  }
}

}  // namespace warpscope::test
