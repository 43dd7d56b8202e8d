#include "tests/support/pastes.hpp"

#include <fmt/format.h>

#include <sstream>

#include "engine/results/result_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

using testing::Contains;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::IsEmpty;

const Models four_cards(4, "NVIDIA GeForce RTX 4090");

std::vector<std::string> lines_in_text(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream input(text);
  for (std::string line; std::getline(input, line);) lines.push_back(line);
  return lines;
}

std::string with_each_line(const std::string& text, const std::string& before,
                           const std::string& after = "") {
  std::string changed;
  for (const auto& line : lines_in_text(text))
    changed.append(before).append(line).append(after).append("\n");
  return changed;
}

std::string with_last_replaced(std::string text, const std::string& before,
                               const std::string& after) {
  return text.replace(text.rfind(before), before.size(), after);
}

std::string bridged_topology() {
  return topology_output(4, [](int from, int to) { return from / 2 == to / 2 ? "NV4" : "SYS"; });
}

std::string every_tool() {
  const auto staged = [](int, int) { return 22.0; };
  std::vector<std::string> gpus;
  gpus.reserve(4);
  for (int gpu = 0; gpu < 4; ++gpu) gpus.push_back(smi_gpu(gpu, four_cards[0]));
  return smi_output(gpus) + topology_output(4, [](int, int) { return "NODE"; }) +
         nvbandwidth_heading(four_cards) +
         nvbandwidth_rates("host_to_device_memcpy_ce", {25, 25, 6, 25}) +
         p2p_output(four_cards, [](int, int) { return 0.0; }, staged) + nccl_output(four_cards, 18);
}

std::string stopped_p2p() {
  const auto rate = [](int, int) { return 11.4; };
  const auto whole = p2p_output(Models(2, "NVIDIA RTX A5000"), rate, rate);
  return whole.substr(0, whole.rfind(" D\\D"));
}

}  // namespace

TEST(Pastes, HowTheTextWasCarriedMakesNoDifference) {
  const auto text = every_tool();
  const auto clean = results_to_json(runs_of_text(text));
  EXPECT_EQ(runs_of_text(text).size(), 5);
  EXPECT_THAT(clean, testing::Not(HasSubstr("secret")));
  for (const auto* before : {"> > ", "[1,0]<stdout>:", "[0] ", "0: ", "secret-node: ",
                             "2025-03-03T10:00:00.123Z ", "[10:00:00] ", "1740996000.123 ",
                             "2025-03-03 10:00:00,123 INFO ", "Mar  3 10:00:00 ", "# ", "    "})
    EXPECT_EQ(results_to_json(runs_of_text(with_each_line(text, before, "\r"))), clean) << before;
  std::string unindented;
  for (const auto& line : lines_in_text(text)) unindented.append(trimmed(line)).append("\n\n");
  EXPECT_EQ(results_to_json(runs_of_text("Hi, see:\n```text\n[me@secret ~]$ ./all.sh 8\n" +
                                         unindented + "```\nThanks")),
            clean);
}

TEST(Pastes, LinesThatPdshHasMixedAreSortedByHostAndKeepNoName) {
  std::vector<std::vector<std::string>> hosts;
  for (const double rate : {25, 24, 6})
    hosts.push_back(lines_in_text(nvbandwidth_heading({"Card"}) +
                                  nvbandwidth_rates("host_to_device_memcpy_ce", {rate})));
  std::string mixed;
  for (std::size_t line = 0; line < hosts[0].size(); ++line) {
    for (std::size_t host = 0; host < hosts.size(); ++host)
      mixed += fmt::format("secret{}: {}\n", host, hosts[host][line]);
  }
  EXPECT_THAT(results_to_json(runs_of_text(mixed)), testing::Not(HasSubstr("secret")));
  EXPECT_THAT(in_english(opening_page(mixed).sentence()),
              HasSubstr("output 3 (line 3) is the odd one"));
}

TEST(Pastes, APromptOfAnotherHostBeginsAnotherMachine) {
  const auto speeds = nccl_output(four_cards, 18);
  EXPECT_EQ(in_english(opening_page("me@one:~$ x\n" + bridged_topology() + "me@one:~$ y\n" + speeds)
                           .start.title),
            "Health check");
  EXPECT_EQ(in_english(opening_page("me@one:~$ x\n" + bridged_topology() + "me@two:~$ y\n" + speeds)
                           .start.title),
            "The fleet");
}

TEST(Pastes, ACutAnywhereGivesARefusalOrNoNewProblem) {
  const auto text = every_tool();
  for (std::size_t size = 1; size < text.size(); size += 13) {
    std::vector<std::string> problems;
    refusal_of([&] { problems = problems_in(text.substr(0, size)); });
    EXPECT_THAT(problems,
                testing::Each(HasSubstr("GPU 2 is much slower than the others at uploads: 6 GB/s")))
        << size;
  }
}

TEST(Pastes, AP2pTestThatHungKeepsItsFinishedPart) {
  for (const auto& [ending, severity] :
       {std::pair<std::string, Severity>("", Severity::warning),
        {"^C\n", Severity::error},
        {"^Cme@box:~$ nvidia-smi topo -m\n" + topology_output(2, [](int, int) { return "PHB"; }),
         Severity::error}}) {
    const auto run = runs_of_text(stopped_p2p() + ending).at(0);
    EXPECT_EQ(metric_of(run, "staged_gbps"), 11.4);
    EXPECT_EQ(run.metric("direct_gbps"), nullptr);
    EXPECT_THAT(findings_with(run, severity, severity),
                ElementsAre(ContainsRegex("first direct copies.*IOMMU or ACS")));
  }
}

TEST(Pastes, NvbandwidthsMultinodeTestsHaveAFigureForEachGpuOrPair) {
  std::string heading = "nvbandwidth Version: v0.8\n";
  for (int gpu = 0; gpu < 4; ++gpu)
    heading += fmt::format("Process {} (secret{}): device {}: NVIDIA GB200 (00000008:01:00)\n", gpu,
                           gpu / 2, gpu % 2);
  const auto fan =
      runs_of_text(heading + nvbandwidth_rates("multinode_device_to_device_all_to_one_write_sm",
                                               {712, 713, 711, 350}));
  EXPECT_THAT(results_to_json(fan), testing::Not(HasSubstr("secret")));
  EXPECT_EQ(fan.at(0).start.machine.device, "4 × NVIDIA GB200");
  EXPECT_THAT(chart_of(fan[0], "fan-kernel").grid.value_or(Grid()).cells,
              ElementsAre(712, 713, 711, 350));
  EXPECT_THAT(findings_with(fan[0], Severity::warning),
              ElementsAre(HasSubstr("GPU 3 is much slower")));

  const auto text =
      heading +
      "Running multinode_bisect_write_ce.\nBisect benchmarking, simultaneous write CE BW\n 0\n"
      "0->2 760.00\n1->3 759.00\n2->0 761.00\n3->1 380.00\n";
  const auto json =
      R"({"nvbandwidth": {"testcases": [{"name": "multinode_bisect_write_ce", "bandwidth_matrix": [["760"], ["759"], ["761"], ["380"]]}]}})";
  for (const auto& output : {text, std::string(json)}) {
    const auto run = runs_of_text(output).at(0);
    EXPECT_EQ(chart_of(run, "multinode_bisect_write_ce").grid.value_or(Grid()).cells.at(3 * 4 + 1),
              380);
    EXPECT_THAT(findings_with(run, Severity::warning),
                ElementsAre(HasSubstr("from GPU 3 to GPU 1 run at 380 GB/s")));
  }
  EXPECT_THAT(refusal_of([&] { runs_of_text(text.substr(0, text.find("2->0"))); }),
              HasSubstr("cut off"));
}

TEST(Pastes, AnErrorKeepsItsCauseButNoHostOrFolder) {
  const auto failed = nvbandwidth_heading({"Card"}) +
                      "Running host_to_device_memcpy_ce.\n[CUDA_ERROR_OUT_OF_MEMORY] out of memory "
                      "in expression f() on secret, rank = 0 in g() : /home/secret/a.cpp:1\n" +
                      "# nThread 1\nsecret: Test NCCL failure common.cu:1 'unhandled system error "
                      "/ socket to secret failed'\n";
  EXPECT_THAT(results_to_json(runs_of_text(failed)), testing::Not(HasSubstr("secret")));
  EXPECT_THAT(problems_in(failed),
              ElementsAre(HasSubstr("unhandled system error"), HasSubstr("out of memory")));
}

TEST(NcclTests, GiveThePeakTheLatencyAndTheRanks) {
  const auto run = runs_of_text(nccl_output(four_cards, 18)).at(0);
  EXPECT_EQ(run.start.experiment, "nccl");
  for (const auto& [id, value] : {std::pair("ranks", 4.0),
                                  {"busbw_gbps", 18},
                                  {"algbw_gbps", 12},
                                  {"latency_us", 12.5},
                                  {"wrong_values", 0}})
    EXPECT_EQ(metric_of(run, id), value) << id;
  EXPECT_EQ(chart_of(run, "busbw").series.at(0).points.size(), 4);
  EXPECT_EQ(chart_of(run, "busbw").marks.at("quoted").at(0).origin, Origin::quoted);
}

TEST(NcclTests, AShortenedListOfRanksIsNotTakenForOneHost) {
  auto text = nccl_output(Models(16, "NVIDIA H100 80GB HBM3"), 45, 2);
  text.erase(text.find("#  Rank"), text.find("#  Rank 15") - text.find("#  Rank"));
  EXPECT_EQ(metric_of(runs_of_text(text).at(0), "ranks"), 16);
  EXPECT_THAT(problems_in(text), IsEmpty());
}

TEST(NcclTests, EveryLayoutGivesTheSameFigures) {
  for (const auto* text :
       {"# size count type redop time algbw busbw error time algbw busbw error\n1000000 250000 "
        "float sum 100.0 10.00 15.00 2e-07 125.0 8.00 12.00 2e-07\n",
        "# size count type redop time algbw busbw error time algbw busbw error\n1000000 250000 "
        "float 100.0 10.00 15.00 N/A 125.0 8.00 12.00 N/A\n",
        "# bytes N type op time algbw busbw res time algbw busbw res\n1000000 250000 float sum "
        "0.100 10.00 15.00 0e+00 0.125 8.00 12.00 0e+00\n",
        "# size count type redop root time algbw busbw #wrong time algbw busbw #wrong "
        "timestamp\n1000000 250000 half none 3 100.0 10.00 15.00 0 125.0 8.00 12.00 N/A 2025-03-03 "
        "10:00:00\n",
        "# size count type redop root time algbw busbw #wrong a b c d time algbw busbw #wrong a b "
        "c d\n1000000 250000 float sum -1 100.0 10.00 15.00 0 1 2 3 4 125.0 8.00 12.00 0 1 2 3 4\n",
        "# size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n1000000 "
        "250000 float sum -1box:7:7 [0] NCCL INFO Launch mode 2\nbox:7:8 [1] NCCL INFO 2 "
        "channels\n 100.0 10.00 15.00 0 125.0 8.00 12.00 0\n",
        "[0] # nThread 1\n[0] 1000000 250000 float sum -1[0] 100.0 10.00 15.00 0[0] 125.0 8.00 "
        "12.00 0\n",
        "[1,0]<stdout>:# nThread 1\n[1,0]<stdout>: 1000000 250000 float sum -1[1,0]<stdout>: 100.0 "
        "10.00 15.00 0[1,0]<stdout>: 125.0 8.00 12.00 0\n",
        "1000000 250000 float sum -1 100.0 10.00 15.00 0 125.0 8.00 12.00 0\n# Avg bus bandwidth : "
        "13.5\n"}) {
    const auto run = runs_of_text(text).at(0);
    EXPECT_EQ(metric_of(run, "busbw_gbps"), 15) << text;
    EXPECT_EQ(metric_of(run, "busbw_in_place_gbps"), 12) << text;
    EXPECT_EQ(chart_of(run, "time").series.at(0).points.at(0).y, 100) << text;
    EXPECT_EQ(run.end.status, Status::done) << text;
  }
}

TEST(NcclTests, WrongValuesHaveNoSpeedAndAnEarlyEndIsSaid) {
  const auto whole = nccl_output(four_cards, 18);
  for (const auto& text : {with_last_replaced(whole, "  0\n", "  96\n"),
                           with_last_replaced(whole, "0 OK", "1 FAILED")}) {
    const auto run = runs_of_text(text).at(0);
    EXPECT_EQ(run.end.status, Status::failed);
    EXPECT_EQ(run.metric("busbw_gbps"), nullptr);
    EXPECT_THAT(findings_with(run, Severity::warning),
                ElementsAre(HasSubstr("gives wrong values")));
  }
  EXPECT_THAT(findings_with(runs_of_text(whole.substr(0, whole.find("   268435456"))).at(0),
                            Severity::not_checked),
              Contains(HasSubstr("ends after the size 4 MiB")));
  EXPECT_THAT(results_to_json(runs_of_text(with_last_replaced(whole, "12.00", "120.0"))),
              HasSubstr("were left out"));
}

TEST(NcclTests, ACurveThatCollapsesIsAWarning) {
  EXPECT_THAT(problems_in("# nThread 1\n100000000 1 float sum -1 1000 100 175 0 1000 100 175 0\n"
                          "200000000 2 float sum -1 100000 2 3.5 0 100000 2 3.5 0\n"),
              ElementsAre(HasSubstr("collapses with large messages, from 175 GB/s to 3.50 GB/s")));
}

TEST(NcclTests, AMessageAfterARankLeavesNoHostInItsModel) {
  const auto runs = runs_of_text(with_last_replaced(nccl_output(four_cards, 18), "4090\n",
                                                    "4090secret-0:7:7 [0] NCCL INFO Bootstrap\n"));
  EXPECT_EQ(runs.at(0).start.machine.device, "4 × NVIDIA GeForce RTX 4090");
}

TEST(NvidiaSmi, SeveralQueriesOfOneMachineAreReadAsOne) {
  const std::string heading = "me@box:~$ nvidia-smi -q\n==NVSMI LOG==\nAttached GPUs : 2\n";
  const auto runs = runs_of_text(
      heading + smi_gpu(0, "NVIDIA A40") + heading +
      smi_gpu(1, "NVIDIA A40", {{"DRAM Uncorrectable : 0", "DRAM Uncorrectable : 2"}}) + heading +
      "GPU 00000000:02:00.0\nECC Errors\nVolatile\nDRAM Uncorrectable : 3\n");
  ASSERT_EQ(runs.size(), 1);
  EXPECT_EQ(metric_of(runs[0], "cards"), 2);
  EXPECT_THAT(findings_with(runs[0], Severity::warning),
              ElementsAre(ContainsRegex("GPU 1 has had uncorrectable.*Uncorrectable ones: 3\\.")));
}

TEST(NvidiaSmi, TheTopologyOfOneGpuMayGiveNoAffinity) {
  EXPECT_EQ(metric_of(runs_of_text("\tGPU0\tCPU Affinity\tNUMA Affinity\nGPU0\t X \t\t\n").at(0),
                      "cards"),
            1);
}

TEST(NvidiaSmi, EachFaultInTheQueryIsOneWarning) {
  using Changes = std::vector<std::pair<std::string, std::string>>;
  const auto problems = [](const Changes& changes) {
    return problems_in(smi_output({smi_gpu(0, "NVIDIA A40"), smi_gpu(1, "NVIDIA A40", changes)}));
  };
  const std::vector<std::pair<Changes, std::string>> faults{
      {{{"Current : 16x", "Current : 4x"}}, "GPU 1 is only x4 of x16"},
      {{{"Current : 16x", "Current : 8x"}, {"Max : 16x", "Max : 8x"}}, "GPU 1 is only x8 of x16"},
      {{{"P8", "P0"}}, "generation 1 of 4, although the GPU is busy"},
      {{{"Reset : 0", "Reset : 4312"}}, "replayed 4,312 packets"},
      {{{"DRAM Uncorrectable : 0", "DRAM Uncorrectable : 2"}, {"Pending : No", "Pending : Yes"}},
       "uncorrectable ECC errors"},
      {{{"SRAM Uncorrectable Parity : 0", "Double Bit\nDevice Memory : 3\nTotal : 3"}},
       "Uncorrectable ones: 3."},
      {{{"Remapped Rows", "Retired Pages\nSingle Bit ECC : 58\nDouble Bit ECC : 3\nRemapped Rows"}},
       "Retired pages: 61."},
      {{{"Occurred : No", "Occurred : Yes"}}, "could not take out of use"},
      {{{"Limit : 300", "Limit : 150"}}, "The limit is 150 W, and its default is 300 W"},
      {{{"Thermal Slowdown : Not Active", "Thermal Slowdown : Active"}}, "throttled by heat"},
      {{{"Performance State", "Drain and Reset Recommended : Yes\nPerformance State"}},
       "GPU 1 needs a reset"},
      {{{"P8", "GPU is lost"}}, "GPU 1 does not work"}};
  for (const auto& [changes, words] : faults)
    EXPECT_THAT(problems(changes), ElementsAre(HasSubstr(words)));
  EXPECT_THAT(problems({{"Reset : 0", "Reset : 7"},
                        {"DRAM Correctable : 0", "DRAM Correctable : 353"},
                        {"Pending : No", "Pending : Yes"}}),
              IsEmpty());
  EXPECT_THAT(
      problems_in("Unable to determine the device handle for GPU 0000:3B:00.0: Unknown Error\n"),
      ElementsAre(HasSubstr("cannot reach a GPU")));
}

TEST(NvidiaSmi, TheTopologyGivesEachPairAndWhatIsNearEachGpu) {
  const auto run = runs_of_text(bridged_topology()).at(0);
  EXPECT_EQ(run.start.experiment, "devices");
  EXPECT_EQ(metric_of(run, "cards"), 4);
  EXPECT_THAT(in_english(run.sentence()), HasSubstr("2 × NV4, 4 × SYS"));
  EXPECT_THAT(chart_of(run, "affinity").table.value_or(Table()).rows.at(2),
              ElementsAre(testing::_, Cell("1"), Cell("12-23"), Cell("NIC0 (SYS)")));
  EXPECT_THAT(refusal_of([] {
                runs_of_text(with_last_replaced(bridged_topology(), "GPU1\tNV4", "GPU1\t???"));
              }),
              HasSubstr("line 3: this row of the topology"));
}

TEST(Pastes, ThePublicSamplesGiveTheirVerdicts) {
  if (sample("tool-output/index.tsv").empty()) GTEST_SKIP() << "the public samples are absent";
  const auto text_of = [](const std::string& file) {
    return read_file(sample("tool-output/" + file));
  };
  const auto nccl = runs_of_text(text_of("nccl_all_reduce_8xA100.txt")).at(0);
  EXPECT_EQ(metric_of(nccl, "ranks"), 8);
  EXPECT_EQ(metric_of(nccl, "busbw_gbps"), 235.26);
  EXPECT_EQ(metric_of(nccl, "latency_us"), 34.73);
  EXPECT_THAT(problems_in(text_of("nvidia_smi_q_2xRTX4060Ti.txt")),
              ElementsAre(HasSubstr("GPU 0 is only x4 of x8")));
  EXPECT_THAT(
      problems_in(text_of("p2p_4xRTX6000Ada.txt") + text_of("nvidia_smi_topo_4xRTX6000Ada.txt")),
      IsEmpty());
  for (const auto* file : {"nccl_all_reduce_8xA100.txt", "nvidia_smi_q_4xA100.txt",
                           "nvbandwidth_v0.8_H100.txt", "nvbandwidth_v0.8_4xRTX5090.json",
                           "bandwidthTest_csv_d2d_V100.txt", "bandwidthTest_csv_h2d_V100.txt"})
    EXPECT_THAT(problems_in(text_of(file)), IsEmpty()) << file;
}

}  // namespace warpscope::test
