#include <algorithm>
#include <array>

#include "engine/system/gpu_models.hpp"
#include "tests/support/pastes.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

const std::string h100_module = "NVIDIA H100 80GB HBM3";
const std::string v100_module = "Tesla V100-SXM2-32GB";
const std::string geforce_3090 = "NVIDIA GeForce RTX 3090";

PairRate every_pair(double gbps) {
  return [gbps](int, int) { return gbps; };
}

// GPUs that are in the same group of this size copy at the first rate.
PairRate in_groups(int size, double within, double between) {
  return [=](int from, int to) { return from / size == to / size ? within : between; };
}

PairRate except_pair(int one, int other, double gbps, const PairRate& rest) {
  return [=](int from, int to) {
    return std::min(from, to) == one && std::max(from, to) == other ? gbps : rest(from, to);
  };
}

PairRate except_gpu(int gpu, double gbps, const PairRate& rest) {
  return [=](int from, int to) { return from == gpu || to == gpu ? gbps : rest(from, to); };
}

int links_in_dgx1(int from, int to) {
  constexpr std::array rows{"01122000", "10210200", "12020010", "21200001",
                            "20000112", "02001021", "00101202", "00012120"};
  return rows.at(from)[to] - '0';
}

double rate_in_dgx1(int from, int to) { return 24.2 * links_in_dgx1(from, to); }

std::string code_in_dgx1(int from, int to) {
  return links_in_dgx1(from, to) > 0 ? "NV" + std::to_string(links_in_dgx1(from, to)) : "SYS";
}

std::string host_copies(const Models& models, const std::vector<double>& rates) {
  return nvbandwidth_heading(models) + nvbandwidth_rates("host_to_device_memcpy_ce", rates) +
         nvbandwidth_rates("device_to_host_memcpy_ce", rates);
}

std::string direct_copies(const Models& models, const PairRate& rate) {
  return nvbandwidth_heading(models) + nvbandwidth_pairs(models, rate);
}

}  // namespace

TEST(GpuModels, OnlyAListedNameHasMoreThanItsLink) {
  const auto model = [](const char* name) { return find_gpu_model(name).value_or(GpuModel()); };
  EXPECT_EQ(model("NVIDIA H100 80GB HBM3").memory.gbps, 3350);
  EXPECT_EQ(model("NVIDIA H100 PCIe").nvlink, GpuModel::Nvlink::bridge);
  EXPECT_EQ(model("A100-SXM4-40GB").nvlinks, 12);
  EXPECT_EQ(model("NVIDIA GeForce RTX 4070 Ti SUPER").memory.gbps, 672.3);
  EXPECT_FALSE(model("NVIDIA GeForce RTX 4090").memory.source.empty());
  const auto slice = model("NVIDIA A100-SXM4-40GB MIG 1g.5gb");
  EXPECT_EQ(slice.link, (Link{4, 16}));
  EXPECT_EQ(slice.memory.gbps, 0);
  EXPECT_EQ(link_of_gpu_model("NVIDIA GeForce RTX 4060 Ti"), (Link{4, 8}));
  for (const auto* name :
       {"NVIDIA GeForce RTX 4090 Laptop GPU", "GeForce RTX 2080 with Max-Q Design",
        "NVIDIA GeForce GTX 1650 Ti", "NVIDIA GH200 480GB", "NVIDIA GB10", "NVIDIA A1000", ""})
    EXPECT_EQ(link_of_gpu_model(name), std::nullopt) << name;
}

TEST(Verdict, AHealthyMachineOfAnyDesignHasNoProblem) {
  const auto sockets = [](int from, int to) {
    return from / 2 == to / 2 ? "PIX" : from / 4 == to / 4 ? "NODE" : "SYS";
  };
  const std::map<std::string, std::string> machines{
      {"NVSwitch", direct_copies(Models(8, h100_module), every_pair(392))},
      {"a board of A100", topology_output(8, [](int, int) { return "NV12"; })},
      {"a cut-down board", topology_output(8, [](int, int) { return "NV8"; })},
      {"a newer board", topology_output(8, [](int, int) { return "NV36"; })},
      {"a board of four", direct_copies(Models(4, h100_module), every_pair(132))},
      {"two sockets",
       p2p_output(Models(8, "NVIDIA L40S"), in_groups(4, 26, 15), in_groups(2, 12, 20))},
      {"two sockets and their topology",
       topology_output(8, sockets) +
           p2p_output(Models(8, "NVIDIA L40S"), in_groups(4, 26, 14), every_pair(20))},
      {"no access across sockets",
       p2p_output(Models(5, "Tesla T4"), in_groups(3, 13, 0), every_pair(9))},
      {"bridges in pairs",
       p2p_output(Models(4, "NVIDIA A100 80GB PCIe"), in_groups(2, 275, 0), every_pair(21))},
      {"one bridge for three",
       p2p_output(Models(3, "NVIDIA RTX A6000"), in_groups(2, 52, 25), every_pair(20))},
      {"unknown cards with one bridge",
       direct_copies(Models(4, "Card"), except_pair(0, 1, 250, every_pair(25)))},
      {"three unknown cards", direct_copies(Models(3, "Card"), in_groups(2, 250, 25))},
      {"DGX-1", p2p_output(Models(8, v100_module), rate_in_dgx1, every_pair(10))},
      {"DGX-1 and its topology",
       topology_output(8, code_in_dgx1) + direct_copies(Models(8, v100_module), rate_in_dgx1)},
      {"half a DGX-1", direct_copies(Models(4, v100_module), rate_in_dgx1)},
      {"an unnamed DGX-1",
       nvbandwidth_pairs(Models(8),
                         [](int from, int to) { return std::max(9.0, rate_in_dgx1(from, to)); })},
      {"an older desktop", host_copies(Models(2, geforce_3090), {12, 12})},
      {"a laptop", host_copies({"NVIDIA GeForce RTX 4070 Laptop GPU"}, {6})},
      {"GH200", host_copies({"NVIDIA GH200 480GB"}, {300})},
      {"POWER9", host_copies(Models(2, v100_module), {68, 68})},
      {"a MIG slice", nvbandwidth_heading({"NVIDIA A100-SXM4-40GB MIG 1g.5gb"}) +
                          nvbandwidth_rates("device_local_copy", {85})},
      {"mixed models",
       host_copies({"NVIDIA GeForce RTX 4090", "NVIDIA GeForce RTX 4060 Ti", "Tesla T4"},
                   {25, 13, 12}) +
           p2p_output({"NVIDIA GeForce RTX 4090", "NVIDIA GeForce RTX 4060 Ti", "Tesla T4"},
                      every_pair(0), every_pair(11))},
      {"a copy that fits the cache",
       nvbandwidth_heading(Models(2, "NVIDIA GeForce RTX 4090")) +
           nvbandwidth_rates("device_local_copy", {450, 450}) +
           "Device 0: NVIDIA GeForce RTX 4090\nDevice to Device Bandwidth, 1 Device(s)\nTransfer "
           "Size (Bytes) Bandwidth(GB/s)\n32000000 4000.0\n"},
      {"idle cards", smi_output({smi_gpu(0, geforce_3090), smi_gpu(1, geforce_3090)})},
      {"a laptop's lanes and power",
       smi_output({smi_gpu(0, "NVIDIA GeForce RTX 4070 Laptop GPU",
                           {{"Current : 16x", "Current : 8x"}, {"Limit : 300", "Limit : 80"}})})},
      {"a placeholder link",
       smi_output({smi_gpu(0, "NVIDIA GH200 480GB", {{"Current : 16x", "Current : 1x"}}),
                   smi_gpu(1, "NVIDIA GB10", {{"Current : 16x", "Current : 1x"}})})},
      {"MIG with NVLink off",
       smi_output({smi_gpu(0, "NVIDIA A100-SXM4-40GB", {{"Disabled", "Enabled"}}),
                   smi_gpu(1, "NVIDIA A100-SXM4-40GB")}) +
           topology_output(2, [](int, int) { return "SYS"; })},
      {"a board of four and a display",
       topology_output(5, [](int from, int to) { return from == 3 || to == 3 ? "PHB" : "NV4"; })},
      {"two unnamed collectives",
       nccl_output(Models(16, h100_module), 350, 2) + nccl_output(Models(16, h100_module), 80, 2)},
      {"one host and two",
       nccl_output(Models(8, h100_module), 480) + nccl_output(Models(8, h100_module), 45, 2)},
      {"an error of another program",
       host_copies({geforce_3090}, {25}) +
           "SUM device_to_host_memcpy_ce 25\nRuntimeError: closed\n"},
      {"NCCL through NVSwitch", nccl_output(Models(8, h100_module), 480)},
      {"NCCL over two sockets", nccl_output(Models(8, "NVIDIA GeForce RTX 4090"), 5)},
      {"NCCL over a network", nccl_output(Models(16, h100_module), 45, 2)}};
  for (const auto& [name, text] : machines) EXPECT_THAT(problems_in(text), IsEmpty()) << name;
}

TEST(Verdict, OneCauseIsOneFinding) {
  const Models board(8, h100_module);
  const Models cards(4, geforce_3090);
  const auto riser = except_gpu(3, 0.8, every_pair(21));
  const auto narrow =
      smi_output({smi_gpu(0, geforce_3090), smi_gpu(1, geforce_3090), smi_gpu(2, geforce_3090),
                  smi_gpu(3, geforce_3090, {{"Current : 16x", "Current : 1x"}})});
  const auto queried = [](const std::string& model,
                          const std::vector<std::pair<std::string, std::string>>& changes = {}) {
    std::vector<std::string> gpus(8);
    for (int gpu = 0; gpu < 8; ++gpu) gpus[gpu] = smi_gpu(gpu, model, changes);
    return smi_output(gpus);
  };
  const auto short_of_links = [](int from, int to) {
    return from == 5 || to == 5 ? "NV6" : "NV18";
  };
  const std::vector<std::pair<std::string, std::string>> faults{
      {p2p_output(cards, every_pair(0), except_gpu(3, 0.78, every_pair(11.2))),
       "GPU 3 is slow in every pair: 0.780 GB/s.*PCIe 3 x1"},
      {p2p_output(Models(3, geforce_3090), every_pair(0), except_gpu(1, 11, every_pair(22))),
       "GPU 1 is slow in every pair.*PCIe 4 x8"},
      {p2p_output(Models(2, geforce_3090), every_pair(0), every_pair(0.8)),
       "No pair of GPUs reaches more than 3%"},
      {host_copies(cards, {25, 25, 6, 25}),
       "GPU 2 is much slower than the others at uploads and downloads.*PCIe 4 x4"},
      {host_copies(cards, {25, 1.6, 1.6, 25}), "GPU 1 is much slower.*The same holds for GPU 2"},
      {host_copies(cards, {25, 25, 25, 0.8}) + p2p_output(cards, every_pair(0), riser),
       "GPU 3 is much slower.*also explain this: GPU 3 is slow in every pair"},
      {host_copies(cards, {25, 25, 25, 0.8}) + narrow + p2p_output(cards, every_pair(0), riser) +
           nccl_output(cards, 0.6),
       "GPU 3 is only x1 of x16.*also explain"},
      {host_copies(board, std::vector<double>(8, 26)),
       "GPU 0 reaches only 41% of the rate to the host that is quoted.*GPUs 1, 2, 3, 4, 5, 6, 7"},
      {direct_copies(board, except_pair(2, 6, 131, every_pair(393))),
       "between GPUs 2 and 6 run at 131 GB/s, which is 33%"},
      {direct_copies(board, except_pair(2, 6, 50, every_pair(393))),
       "between GPUs 2 and 6 run at 50 GB/s"},
      {direct_copies(Models(8, "Card"), except_pair(2, 6, 200, every_pair(393))),
       "between GPUs 2 and 6"},
      {direct_copies(board, except_gpu(5, 260, every_pair(393))), "GPU 5 is slow in every pair"},
      {direct_copies(board, every_pair(235)), "52% of the quoted NVLink rate"},
      {direct_copies(board, every_pair(130)), "in all 56 pairs.*29% of the quoted NVLink rate"},
      {topology_output(8, short_of_links) +
           direct_copies(board, except_gpu(5, 131, every_pair(393))),
       "NVLinks are missing between GPU 5 and every other GPU"},
      {topology_output(8, short_of_links), "as few as 6, where other pairs have 18"},
      {direct_copies(Models(8, v100_module), except_pair(0, 3, 24.2, rate_in_dgx1)),
       "fewer working NVLinks than the others: 0, 3"},
      {direct_copies(Models(4, "NVIDIA A100 80GB PCIe"),
                     except_pair(2, 3, 92, in_groups(2, 275, 25))),
       "between GPUs 2 and 3 run at 92 GB/s"},
      {p2p_output(Models(8, "NVIDIA L40"), every_pair(2.1), every_pair(19.5)),
       "in all 56 pairs.*2.10 GB/s, and staged copies at 19.5"},
      {p2p_output(Models(2, "NVIDIA GeForce RTX 4090"), every_pair(800), every_pair(22)),
       "cannot be true"},
      {nvbandwidth_heading(cards) + nvbandwidth_rates("device_local_copy", {410, 200, 410, 410}),
       "GPU 1 copies within its own memory much slower"},
      {queried(h100_module) + topology_output(8, [](int, int) { return "NV13"; }),
       "only 13 of its 18 NVLinks"},
      {topology_output(8, [](int, int) { return "NV13"; }), "13 NVLinks.*the next has 18"},
      {queried("NVIDIA H20") + topology_output(8, [](int, int) { return "NV13"; }),
       "13 NVLinks.*the next has 18"},
      {topology_output(8, [](int, int) { return "NV6"; }) + direct_copies(board, every_pair(131)),
       "only 6 of its 18 NVLinks"},
      {topology_output(8, [](int, int) { return "NV12"; }) + nccl_output(board, 300),
       "only 12 of its 18 NVLinks"},
      {topology_output(8, [](int, int) { return "NV10"; }), "10 NVLinks.*the next has 12"},
      {queried("NVIDIA H20") +
           topology_output(8,
                           [](int from, int to) { return from == 3 || to == 3 ? "SYS" : "NV18"; }),
       "NVLinks are missing between GPU 3 and every other GPU"},
      {direct_copies(board, except_gpu(3, 0, every_pair(393))),
       "no peer access between GPU 3 and every other GPU"},
      {queried(h100_module,
               {{"Performance State", "Fabric\nState : In Progress\nPerformance State"}}),
       "GPU 0 has not joined its NVLink fabric"},
      {smi_output({smi_gpu(0, geforce_3090, {{"Max : 4", "Max : 1"}})}), "limited to generation 1"},
      {smi_output({smi_gpu(0, "NVIDIA A40"), smi_gpu(1, "NVIDIA A40", {{"Max : 4", "Max : 3"}})}),
       "GPU 1 is limited to generation 3"},
      {"Unable to determine the device handle for GPU0: Unknown Error\n# nThread 1\nTest CUDA "
       "failure a.cu:1 'unknown error'\n",
       "cannot reach a GPU.*also explain this: nccl-tests reported an error"},
      {nccl_output(board, 40) + nccl_output(board, 20), "only 9% of the quoted link.*also explain"},
      {nccl_output(board, 40), "only 9% of the quoted link"}};
  for (const auto& [text, words] : faults) {
    EXPECT_THAT(problems_in(text), ElementsAre(testing::ContainsRegex(words)));
    EXPECT_THAT(in_english(opening_page(text).sentence()),
                testing::StartsWith("One problem was found."));
  }
}

TEST(Verdict, TwoCausesAreTwoFindingsWithTheWorstFirst) {
  const Models board(8, h100_module);
  const auto text = host_copies(board, {55, 55, 27, 55, 55, 55, 55, 55}) +
                    nvbandwidth_pairs(board, except_pair(2, 6, 131, every_pair(393)));
  EXPECT_THAT(problems_in(text),
              ElementsAre(HasSubstr("GPU 2 is much slower"), HasSubstr("GPUs 2 and 6")));
  const auto worn = smi_output({smi_gpu(0, "NVIDIA A40", {{"Current : 16x", "Current : 8x"}}),
                                smi_gpu(1, "NVIDIA A40", {{"Occurred : No", "Occurred : Yes"}})});
  EXPECT_THAT(in_english(opening_page(worn).sentence()),
              testing::StartsWith("2 problems were found. The worst: GPU 1 has faulty memory"));
}

TEST(Verdict, TheTopologyExplainsASlowPairThatAloneIsAFault) {
  const auto speeds = direct_copies(Models(4, "Card"), except_pair(0, 3, 9, every_pair(26)));
  EXPECT_THAT(problems_in(speeds), ElementsAre(HasSubstr("GPUs 0 and 3")));
  const auto topology = topology_output(
      4, [](int from, int to) { return from * to == 0 && from + to == 3 ? "SYS" : "NODE"; });
  for (const auto& text : {topology + speeds, speeds + topology}) {
    EXPECT_THAT(problems_in(text), IsEmpty());
    EXPECT_THAT(findings_with(opening_page(text), Severity::info),
                Contains(AllOf(HasSubstr("the topology explains"), HasSubstr("GPUs 0 and 3"),
                               HasSubstr("SYS"))));
  }
}

TEST(Verdict, GpusAreMatchedByTheirBusWhereCudaCountsThemOtherwise) {
  auto speeds = host_copies(Models(2, geforce_3090), {1.5, 25});
  speeds.replace(speeds.find("00000000:01"), 11, "00000000:03");
  const auto query = smi_output({smi_gpu(0, "NVIDIA T400"), smi_gpu(1, geforce_3090),
                                 smi_gpu(2, geforce_3090, {{"Current : 16x", "Current : 1x"}})});
  EXPECT_THAT(problems_in(query + speeds),
              ElementsAre(testing::ContainsRegex("GPU 2 is only x1.*GPU 2 is much slower")));
  EXPECT_THAT(chart_of(runs_of_text(query + speeds).at(1), "alone-engine").x.categories,
              ElementsAre(verbatim("2"), verbatim("1")));
}

TEST(Verdict, AnUnknownModelIsNotCheckedAndQuotedRatesSaySo) {
  const auto unknown = runs_of_text(host_copies({"Card"}, {3})).at(0);
  EXPECT_THAT(in_english(unknown.sentence()), testing::StartsWith("Too little could be checked"));
  EXPECT_THAT(findings_with(unknown, Severity::not_checked),
              Contains(HasSubstr("no quoted rates for Card")));
  EXPECT_THAT(chart_of(unknown, "alone-engine").marks, IsEmpty());

  const Models board(8, h100_module);
  const auto runs = runs_of_text(host_copies(board, std::vector<double>(8, 55)) +
                                 nvbandwidth_pairs(board, every_pair(393)));
  for (const auto& [run, gbps] : {std::pair(0, 63.0), {1, 450.0}}) {
    const auto& chart = chart_of(runs.at(run), "expected");
    const auto& mark = chart.marks.at("quoted").at(0);
    EXPECT_NEAR(mark.x, gbps, 0.1);
    EXPECT_EQ(mark.origin, Origin::quoted);
    EXPECT_THAT(in_english(chart.caption), HasSubstr("not measured"));
  }
  const auto& map = chart_of(runs[1], "device_to_device_memcpy_write_ce");
  EXPECT_EQ(map.colour.to, 450);
  EXPECT_THAT(in_english(map.caption),
              HasSubstr("Quoted, not measured: all 18 NVLinks, 450 GB/s (ML"));
}

TEST(Verdict, SeveralMachinesInOnePasteAreAFleetWithTheOddOneNamed) {
  const auto machine = [](double rate, std::size_t gpus = 4) {
    return host_copies(Models(gpus, "Card"), std::vector<double>(gpus, rate));
  };
  const auto page = opening_page(machine(25) + machine(12) + machine(24));
  EXPECT_THAT(
      in_english(page.sentence()),
      testing::StartsWith("Of these 3 results, output 2 (line 17) is the odd one. GPU 0 is slow"));
  EXPECT_EQ(findings_with(page, Severity::warning).size(), 1);
  EXPECT_EQ(in_english(describe_origin(page, false)), "Imported from nvbandwidth v0.8");
  EXPECT_THAT(problems_in(machine(25) + machine(24) + machine(22)), IsEmpty());
  EXPECT_THAT(problems_in(machine(25) + machine(25, 3) + machine(25)),
              ElementsAre(HasSubstr("only 3 GPUs, where the others have 4")));
  const auto pair = [](double busbw) {
    return nccl_output(Models(16, h100_module), busbw, 2, std::to_string(busbw));
  };
  EXPECT_THAT(problems_in(pair(350) + pair(355) + pair(180)),
              ElementsAre(testing::StartsWith("output 3")));
  const auto capped = smi_output({smi_gpu(0, "NVIDIA A40", {{"Limit : 300", "Limit : 200"}})});
  EXPECT_THAT(in_english(opening_page(capped + capped).sentence()),
              testing::StartsWith("All 2 results share a problem."));
}

TEST(Verdict, AMachineWhoseToolFailedIsNotTakenForTheOneBefore) {
  const Models board(8, h100_module);
  const auto nccl = [&](const char* host) { return nccl_output(board, 450, 1, host); };
  auto wrong = nccl("b");
  wrong.replace(wrong.find("0 OK"), 4, "1 FAILED");
  const auto heading = wrong.substr(0, wrong.find("#  Rank"));
  const auto query = smi_output({smi_gpu(0, "NVIDIA A40")});
  const std::array pastes{
      nccl("a") + wrong + nccl("c"),
      nccl("a") + heading + "b: Test CUDA failure a.cu:1 'system not yet initialized'\n" +
          nccl("c"),
      query + "Unable to determine the device handle for GPU0: Unknown Error\n" + query,
      query + "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver.\n" +
          query};
  for (const auto& text : pastes) {
    EXPECT_THAT(in_english(opening_page(text).sentence()),
                testing::ContainsRegex("^Of these 3 results, output 2 .* is the odd one"));
  }
}

}  // namespace warpscope::test
