#include "engine/results/result_file.hpp"
#include "tests/support/pastes.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

const Models workstation(4, "NVIDIA GeForce RTX 4090");

std::string workstation_topology(const char* code) {
  return topology_output(4, [=](int, int) { return code; });
}

std::string workstation_query(const std::string& width_of_gpu_2) {
  return smi_output({smi_gpu(0, workstation[0]), smi_gpu(1, workstation[0]),
                     smi_gpu(2, workstation[0], {{"Current : 16x", "Current : " + width_of_gpu_2}}),
                     smi_gpu(3, workstation[0])});
}

std::string workstation_copies(double rate_of_gpu_2, const std::string& way = "host_to_device") {
  return nvbandwidth_heading(workstation) +
         nvbandwidth_rates(way + "_memcpy_ce", {25, 25, rate_of_gpu_2, 25});
}

std::string opening_sentence(const std::string& text) {
  return in_english(opening_page(text).sentence());
}

}  // namespace

TEST(PastedMachines, MayGoToolByToolOrPartlySo) {
  const auto narrow = workstation_query("4x");
  const auto wide = workstation_query("16x");
  const auto topology = workstation_topology("NODE");
  const auto slow = workstation_copies(6);
  const auto fast = workstation_copies(25);
  const std::vector texts{narrow + wide + slow + fast,
                          narrow + "me@login:~$ x\n" + wide + slow + fast,
                          narrow + topology + wide + topology + slow + fast,
                          narrow + wide + slow + workstation_copies(6, "device_to_host") + fast +
                              workstation_copies(25, "device_to_host"),
                          narrow + wide + slow + fast + nccl_output(workstation, 18, 1, "one") +
                              nccl_output(workstation, 18, 1, "two")};
  for (const auto& text : texts) {
    EXPECT_THAT(opening_sentence(text),
                testing::ContainsRegex(
                    "^Of these 2 results, output 1 .* is the odd one.*GPU 2 is only x4"));
    EXPECT_EQ(problems_in(text).size(), 1);
    EXPECT_THAT(results_to_json(runs_of_text(text)), HasSubstr("tool by tool"));
  }
}

TEST(PastedMachines, MayEachHaveTheirOwnOrderAndTools) {
  const auto text = workstation_topology("NODE") + workstation_copies(25) + workstation_copies(6) +
                    workstation_query("4x") + workstation_topology("SYS");
  EXPECT_THAT(opening_sentence(text), testing::StartsWith("Of these 2 results, output 2"));
  EXPECT_EQ(problems_in(text).size(), 1);
}

TEST(PastedMachines, AreNotBlamedForAnOutputThatCouldBeAnothers) {
  const auto text = workstation_query("16x") + workstation_query("4x") + workstation_copies(25);
  EXPECT_THAT(problems_in(text), testing::ElementsAre(testing::StartsWith("output 2")));
  EXPECT_THAT(findings_with(opening_page(text), Severity::not_checked),
              testing::Contains(testing::ContainsRegex("^output 3.*could not be matched")));
}

TEST(PastedMachines, MayAllCallThemselvesLocalhost) {
  const auto all_reduce = [](double busbw) {
    auto text = nccl_output(Models(8, "NVIDIA H100 80GB HBM3"), busbw, 1, "localhost");
    for (auto place = text.find("t-0"); place != std::string::npos; place = text.find("t-0"))
      text.erase(place + 1, 2);
    return "$ ./build/all_reduce_perf -g 8\n# Collective test starting: all_reduce_perf\n" + text;
  };
  EXPECT_THAT(opening_sentence(all_reduce(466) + all_reduce(249) + all_reduce(466)),
              testing::StartsWith("Of these 3 results, output 2"));
}

TEST(PastedMachines, OfOneModelShouldHaveAsManyNvlinks) {
  const auto machine = [](const std::string& model, const char* code) {
    std::vector<std::string> gpus;
    gpus.reserve(8);
    for (int gpu = 0; gpu < 8; ++gpu) gpus.push_back(smi_gpu(gpu, model));
    return smi_output(gpus) + topology_output(8, [=](int, int) { return code; });
  };
  const auto whole = machine("NVIDIA H20", "NV18");
  EXPECT_THAT(problems_in(whole + machine("NVIDIA H20", "NV12") + whole),
              testing::ElementsAre(testing::ContainsRegex("^output 2.*only 12 NVLinks.*have 18")));
  EXPECT_EQ(problems_in(whole + machine("NVIDIA H20", "NV13") + whole).size(), 1);
  EXPECT_THAT(problems_in(whole + machine("Another", "NV12") + whole), testing::IsEmpty());
}

}  // namespace warpscope::test
