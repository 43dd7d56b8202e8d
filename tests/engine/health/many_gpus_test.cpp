#include <nlohmann/json.hpp>

#include "engine/results/result_file.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

using testing::Contains;
using testing::ElementsAre;

// See tests/fake_gpus/machine.hpp.
class ManyGpus : public testing::Test {
 protected:
  int run(const std::string& gpus, const std::string& arguments, const std::string& pairs = "") {
    std::filesystem::remove(folder.path("out.json"));  // or it could stand in for this run's
    outcome = shell(folder, "FAKE_GPUS='" + gpus + "' FAKE_PAIRS='" + pairs +
                                "' fake-gpus-cli run " + arguments + " -o out.json");
    runs = parse_results(read_file(folder.path("out.json")), "out.json");
    return outcome.status;
  }
  // With their evidence.
  std::vector<std::string> found(Severity severity) const {
    std::vector<std::string> texts;
    for (const auto& one : runs) {
      for (const auto& note : one.findings()) {
        EXPECT_FALSE(note.evidence.empty() || note.next_step.empty()) << in_english(note.text);
        if (note.severity == severity)
          texts.push_back(in_english(note.text) + " " + in_english(note.evidence));
      }
    }
    return texts;
  }
  std::string cell(const std::string& chart, int from, int to) const {
    const auto grid = chart_of(runs.back(), chart).grid.value_or(Grid());
    const auto place = from * grid.columns + to;
    return std::isnan(grid.cells.at(place)) ? in_english(grid.labels.at(place))
                                            : std::to_string(std::lround(grid.cells[place]));
  }

  ScratchFolder folder;
  Outcome outcome;
  std::vector<warpscope::Run> runs;
};

TEST_F(ManyGpus, ATimeoutEndsAHungRunAndTheSuiteGoesOn) {
  folder.write("suite.json", R"({"format": "warpscope-suite", "version": 1, "runs": [
    {"experiment": "devices"}, {"experiment": "bandwidth", "parameters": {"mode": "all-cards"}}]})");
  EXPECT_EQ(run("A+hang A", "--suite suite.json --timeout 2"), 1);
  ASSERT_EQ(runs.size(), 2);
  EXPECT_EQ(runs[0].end.status, Status::failed);
  EXPECT_THAT(in_english(runs[0].end.reason), HasSubstr("timed out"));
  EXPECT_TRUE(is_verified(runs[1]));
  for (const std::string wrong : {"0", "-1", "soon", "inf"})
    EXPECT_EQ(shell(folder, "fake-gpus-cli run devices --timeout " + wrong).status, 2) << wrong;
}

TEST_F(ManyGpus, AHealthyMachineOfTwoToEightPassesEvenOnWarnings) {
  std::string gpus = "H100";
  for (int count = 2; count <= 8; ++count) {
    EXPECT_EQ(run(gpus += " H100", "--suite health --fail-on warning"), 0) << outcome.output;
    ASSERT_EQ(runs.size(), 3);
    EXPECT_TRUE(is_verified(runs[2]));
    EXPECT_EQ(chart_of(runs[2], "checks").table.value_or(Table()).rows.size(), count * (count - 1));
    EXPECT_EQ(cell("one-way-direct", count - 1, 0), "25");
    EXPECT_EQ(cell("one-way-staged", 0, count - 1), "18");
    EXPECT_THAT(found(Severity::not_checked), testing::Each(HasSubstr("NUMA")));
  }
  EXPECT_THAT(outcome.output, HasSubstr("Findings: errors 0, warnings 0"));
}

TEST_F(ManyGpus, TellsANarrowSlotFromALinkThatTrainedDown) {
  EXPECT_EQ(run("A A+slot4 A+trained4", "--suite health"), 0);
  EXPECT_THAT(
      found(Severity::warning),
      ElementsAre(
          HasSubstr("The slot of GPU 1 is x4"),
          HasSubstr("GPU 2 trained down to PCIe 4 x4, although both ends support PCIe 4 x16")));
  EXPECT_EQ(run("A A+slot4", "--suite health --fail-on warning"), 1);
}

TEST_F(ManyGpus, TheSuiteOpensWithOneVerdictAndNamesEachCauseOnce) {
  const auto verdict_on = [&](const std::string& gpus, const std::string& pairs = "") {
    run(gpus, "--suite health", pairs);
    return outcome.output.substr(0, outcome.output.find('\n'));
  };
  EXPECT_THAT(verdict_on("H100 H100"), testing::StartsWith("Verdict: No fault was found"));
  for (const auto& [gpus, pairs, words] :
       {std::tuple("A A+corrupt A", "", "GPU 1 does not work."),
        {"A+slot4 A+slot4 A+slot4", "", "The same holds for GPUs 1, 2."},
        {"A A A", "0>2:slow 2>0:slow 1>2:slow 2>1:slow", "between GPU 2 and every other GPU"},
        {"A A A", "0>1:write 1>0:write 0>2:write 2>0:write 1>2:write 2>1:write", "in all 6 pairs"},
        {"A A+ecc", "", "GPU 1 has had uncorrectable ECC errors"},
        {"A+capped A", "", "power limit of GPU 0 is below its default"}})
    EXPECT_THAT(verdict_on(gpus, pairs),
                testing::AllOf(testing::StartsWith("Verdict: One problem"), HasSubstr(words)));
  EXPECT_EQ(run("A A+worn", "devices"), 1);
  EXPECT_THAT(found(Severity::error), ElementsAre(HasSubstr("GPU 1 has faulty memory")));
}

TEST_F(ManyGpus, NothingFalseIsSaidOfALaptopADesktopAnIntegratedGpuOrWsl) {
  // The NUMA note is of the real host, so its "system or container" may be true.
  for (const std::string model : {"Laptop", "GTX1650", "GB10", "WSL"}) {
    EXPECT_EQ(run(model, "--suite health --fail-on warning"), 0) << outcome.output;
    EXPECT_THAT(outcome.output,
                testing::Not(testing::ContainsRegex("[Rr]eseat|wider slot|PCIe 1 x1|containers")))
        << model;
  }
  for (const std::string model : {"Laptop", "GB10"}) {
    for (const auto* fault : {"+replays", "+corrupt", "+trained4"}) {
      run(model + fault, "--suite health");
      EXPECT_THAT(outcome.output, testing::Not(testing::ContainsRegex("[Rr]eseat|riser")))
          << model << fault;
    }
  }
  EXPECT_THAT(shell(folder, "FAKE_GPUS=GB10 fake-gpus-cli devices").output,
              testing::AllOf(HasSubstr("273 GB/s"), HasSubstr("shares the host's memory"),
                             testing::Not(HasSubstr("PCIe 1"))));
}

TEST_F(ManyGpus, ReportsRisingReplaysHeatAndCompany) {
  EXPECT_EQ(run("A+replays A+hot A+shared", "bandwidth --mode all-cards"), 0);
  EXPECT_THAT(found(Severity::warning),
              ElementsAre(HasSubstr("GPU 0 had to replay (resend) packets"),
                          HasSubstr("GPU 1 are throttled by heat"),
                          HasSubstr("Another process uses GPU 2")));
}

TEST_F(ManyGpus, NamesTheGpusThatShareAnUplink) {
  EXPECT_EQ(
      run("A+switch1 A+switch2 A A+switch1 A+switch2 A+switch1", "bandwidth --mode all-cards"), 0);
  EXPECT_THAT(found(Severity::info),
              ElementsAre(testing::ContainsRegex("GPUs 0, 3, 5 share a PCIe uplink.*0000:00:0a.0"),
                          HasSubstr("GPUs 1, 4 share a PCIe uplink")));
  EXPECT_NEAR(metric_of(runs[0], "h2d_total_gbps"), 3 * metric_of(runs[0], "h2d_gbps"), 0.1);
}

TEST_F(ManyGpus, GoesOnPastAGpuThatIsBusyOrFull) {
  EXPECT_EQ(run("A+busy A A+full A", "--suite health"), 0) << outcome.errors;
  EXPECT_THAT(found(Severity::not_checked),
              testing::AllOf(Contains(HasSubstr("GPU 0 was not checked. The GPU is reserved")),
                             Contains(HasSubstr("GPU 2 was not checked. The GPU ran out"))));
  EXPECT_EQ(cell("one-way-direct", 1, 3), "25");
  EXPECT_EQ(cell("one-way-direct", 0, 1), "skipped");
  EXPECT_EQ(run("A+busy A+busy", "--suite health"), 3);
  EXPECT_EQ(run("A+full", "devices"), 3);
  EXPECT_THAT(outcome.output + outcome.errors, HasSubstr("opened. The GPU ran out."));
}

TEST_F(ManyGpus, AGpuThatCorruptsHostCopiesFailsAndHasNoSpeed) {
  EXPECT_EQ(run("A A+corrupt", "bandwidth --mode all-cards"), 1);
  EXPECT_THAT(found(Severity::error), ElementsAre(HasSubstr("the host and GPU 1")));
  EXPECT_EQ(chart_of(runs[0], "uploads").x.categories.size(), 1);
}

TEST_F(ManyGpus, MixedModelsAndOneWayAccessAreStagedWhereTheyMustBe) {
  EXPECT_EQ(run("H100 H100 L40", "peer", "1>0:blocked"), 0);
  EXPECT_EQ(runs[0].start.machine.device, "2 × Fake H100 + Fake L40");
  EXPECT_EQ(cell("one-way-direct", 0, 1), "25");
  EXPECT_EQ(cell("one-way-direct", 1, 0), "no access");
  EXPECT_EQ(cell("one-way-staged", 2, 0), "18");
  EXPECT_THAT(found(Severity::info), ElementsAre(HasSubstr("0↔2, 1→0, 1↔2")));
  const auto row =
      chart_of(runs[0], "checks").table.value_or(Table()).rows.at(0);  // 0 → 1: GPU 1 cannot read
                                                                       // GPU 0
  EXPECT_EQ(to_string(row[4]), "no access");
  EXPECT_EQ(to_string(row[5]), "right, 25.0 GB/s");
}

TEST_F(ManyGpus, NoAccessIsNormalOnGeForce) {
  EXPECT_EQ(run("GeForce GeForce", "peer --fail-on warning"), 0);
  EXPECT_THAT(found(Severity::good), Contains(HasSubstr("normal on GeForce")));
  EXPECT_TRUE(std::isnan(metric_of(runs[0], "direct_gbps")));
}

TEST_F(ManyGpus, APairThatCorruptsIsWrongAndNeverFast) {
  for (const auto& [fault, words] :
       {std::pair("copy", "direct copies"), {"read", "kernel reads"}, {"write", "kernel writes"}}) {
    EXPECT_EQ(run("A A A", "peer --from 2 --to 1", std::string("2>1:") + fault), 1);
    EXPECT_FALSE(runs[0].end.verified);
    EXPECT_THAT(
        found(Severity::error),
        Contains(testing::AllOf(
            HasSubstr(std::string("from GPU 2 to GPU 1 arrives wrong. The data was wrong after: ") +
                      words + "."),
            HasSubstr("IOMMU: translating. ACS: redirects at 0000:22:00.0 0000:12:00.0. "
                      "BAR1: 256 MiB, 256 MiB"))));
    for (const auto* chart : {"one-way-direct", "both-ways-direct", "latency-direct"})
      EXPECT_EQ(cell(chart, 2, 1), "wrong");
    EXPECT_EQ(cell("one-way-direct", 1, 2), "25");
    EXPECT_EQ(cell("one-way-staged", 2, 1), "18");
    std::vector<std::size_t> lengths;  // direct, and staged
    for (const auto& curves = chart_of(runs[0], "pair"); const auto& series : curves.series) {
      if (curves.shows(series)) lengths.push_back(series.points.size());
    }
    EXPECT_THAT(lengths, ElementsAre(0, 9));
  }
  EXPECT_THAT(outcome.output, HasSubstr("iommu=pt"));
}

TEST_F(ManyGpus, APairThatHangsOrCrashesIsLeftBehind) {
  EXPECT_EQ(run("A A A A", "peer --deadline 3", "0>1:hang 1>2:crash"), 1);
  EXPECT_THAT(found(Severity::error),
              ElementsAre(HasSubstr("GPUs 1 and 2 failed"),
                          testing::ContainsRegex(
                              "GPUs 0 and 1 hang.*still turning peer access on.*IOMMU")));
  EXPECT_EQ(cell("one-way-direct", 0, 1), "hung");
  EXPECT_EQ(cell("one-way-staged", 0, 1), "18");
  EXPECT_EQ(cell("one-way-direct", 2, 3), "25");
}

TEST_F(ManyGpus, APairThatIsSlowerThanStagedWarns) {
  EXPECT_EQ(run("A A", "peer", "0>1:slow"), 0);
  EXPECT_THAT(
      found(Severity::warning),
      ElementsAre(testing::ContainsRegex(
          "from GPU 0 to GPU 1 are slower.*2.00 GB/s, and staged copies at 18.0 GB/s.*IOMMU")));
}

TEST_F(ManyGpus, TheHeadlineNamesEachSlowestPairAndCountsThoseThatWereSkipped) {
  EXPECT_EQ(run("A A A A+busy", "peer", "2>1:slow"), 0);
  EXPECT_THAT(in_english(runs[0].sentence()),
              testing::StartsWith("The data arrives intact for 3 of 6 pairs. The slowest direct "
                                  "copy runs at 2.00 GB/s (GPU 2 to 1), and the slowest through "
                                  "the host at 18.0 GB/s (GPU "));
  // It is a single sample, which the child process has marked.
  EXPECT_THAT(runs[0].metric("ping_pong_gbps")->caveats, ElementsAre(Caveat::unsteady));
}

TEST_F(ManyGpus, DevicesMapsTheKindsOfLink) {
  const std::string gpus =
      "FAKE_GPUS='A+nvlink A+nvlink A+switch1 A+switch1' fake-gpus-cli devices";
  const auto listed = nlohmann::json::parse(shell(folder, gpus + " --json").output);
  EXPECT_EQ(listed.at(2).at("connections"),
            nlohmann::json({"host bridge", "host bridge", "itself", "PCIe switch"}));
  EXPECT_EQ(listed.at(0).at("link").at("lanes"), 16);
  EXPECT_THAT(shell(folder, gpus).output,
              testing::ContainsRegex("GPU 1 +4 NVLinks +itself +host bridge"));
}

}  // namespace warpscope::test
