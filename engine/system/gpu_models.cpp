#include "engine/system/gpu_models.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "engine/base/text.hpp"

namespace warpscope {
namespace {

using Rate = GpuModel::Rate;
using enum GpuModel::Host;
using enum GpuModel::Nvlink;

// TechPowerUp's GPU database, techpowerup.com/gpu-specs, which gives three or four digits.
constexpr Rate database(double gbps) { return {gbps, GpuModel::link_source}; }
// Stas Bekman's Machine Learning Engineering Open Book, github.com/stas00/ml-engineering: the
// chapters on accelerators and on networks.
constexpr Rate book(double gbps) { return {gbps, "ML Engineering Open Book"}; }
constexpr Rate ga102_link{14.0625, "NVIDIA's GA102 whitepaper"};
constexpr Rate unsourced;

// Where cards with different memory share a name, as the RTX 3060s do, no memory is given.
constexpr auto gpu_models = std::to_array<GpuModel>({
    {"GB300", c2c, {}, unsourced, all_pairs, 18, book(50)},
    {"GB200", c2c, {}, book(8000), all_pairs, 18, book(50)},
    {"GH200 480GB|GH200 120GB|GH200 96GB", c2c, {}, book(4000), bridge, 18, book(25), book(450)},
    {"GH200 144G HBM3e", c2c, {}, book(4800), bridge, 18, book(25), book(450)},
    {"GH200", c2c, {}, unsourced, bridge},
    {"GB10", same_memory, {}, database(273.2)},
    {"B200", full_slot, {5, 16}, book(8000), all_pairs, 18, book(50)},
    {"H200", full_slot, {5, 16}, book(4800), all_pairs, 18, book(25)},
    {"H200 NVL", full_slot, {5, 16}, database(4890), bridge, 0, book(25)},
    {"H100 80GB HBM3", full_slot, {5, 16}, book(3350), all_pairs, 18, book(25)},
    {"H100 NVL", full_slot, {5, 16}, database(3940), bridge, 0, book(25)},
    {"H100 PCIe", full_slot, {5, 16}, database(2040), bridge, 0, book(25)},
    {"H100", full_slot, {5, 16}, unsourced, bridge},
    {"H800", full_slot, {5, 16}, database(3360), all_pairs},
    {"H800 PCIe", full_slot, {5, 16}, database(2040), bridge},
    {"A100 SXM4 80GB|A100 SXM 80GB", full_slot, {4, 16}, database(2040), all_pairs, 12, book(25)},
    {"A100 SXM4 40GB", full_slot, {4, 16}, database(1560), all_pairs, 12, book(25)},
    {"A100 80GB PCIe|A100 PCIe 80GB", full_slot, {4, 16}, database(1940), bridge, 12, book(25)},
    {"A100 PCIe 40GB", full_slot, {4, 16}, database(1560), bridge, 12, book(25)},
    {"A100", full_slot, {4, 16}, unsourced, bridge},
    {"A800 SXM4 80GB", full_slot, {4, 16}, database(2040), all_pairs},
    {"A800", full_slot, {4, 16}, unsourced, bridge},
    {"A40", full_slot, {4, 16}, database(695.8), bridge, 4, ga102_link},
    {"A30", full_slot, {4, 16}, database(933.1), bridge},
    {"A10", full_slot, {4, 16}, database(600.2)},
    {"A10G", any_slot, {4, 16}, database(600.2)},
    {"L40S", full_slot, {4, 16}, database(864)},
    {"L40", full_slot, {4, 16}, database(864)},
    {"L20", full_slot, {4, 16}, database(864)},
    {"L4", any_slot, {4, 16}, database(300.1)},
    {"T4", any_slot, {3, 16}, database(320)},
    {"V100 SXM3 32GB", full_slot, {3, 16}, database(981), all_pairs, 6, book(25)},
    {"V100 SXM2 32GB", full_slot, {3, 16}, database(898), mesh, 6, book(25)},
    {"V100 SXM2 16GB", full_slot, {3, 16}, unsourced, mesh, 6, book(25)},
    {"V100 DGXS 16GB|V100 DGXS 32GB", full_slot, {3, 16}, database(897), mesh, 0, book(25)},
    {"V100 PCIe 16GB|V100 PCIe 32GB", full_slot, {3, 16}, database(897)},
    {"V100S PCIe 32GB", full_slot, {3, 16}, database(1130)},
    {"V100", full_slot, {3, 16}, unsourced, mesh, 0, book(25)},
    {"P100 SXM2 16GB", full_slot, {3, 16}, database(732.2), mesh, 4, book(20)},
    {"P100 PCIe 16GB", full_slot, {3, 16}, database(732.2)},
    {"P100", full_slot, {3, 16}, unsourced, mesh, 0, book(20)},
    {"P40", any_slot, {3, 16}, database(347.1)},

    {"RTX PRO 6000 Blackwell Workstation Edition|RTX PRO 6000 Blackwell Max Q Workstation Edition",
     any_slot,
     {5, 16},
     database(1790)},
    {"RTX PRO 6000 Blackwell|RTX PRO 6000 Blackwell Server Edition", any_slot, {5, 16}},
    {"RTX 6000 Ada Generation", any_slot, {4, 16}, database(960)},
    {"RTX 5000 Ada Generation", any_slot, {4, 16}, database(576)},
    {"RTX 4000 Ada Generation", any_slot, {4, 16}, database(360)},
    {"RTX A6000", any_slot, {4, 16}, database(768), bridge, 4, ga102_link},
    {"RTX A5000", any_slot, {4, 16}, database(768), bridge, 4, ga102_link},
    {"RTX A4000", any_slot, {4, 16}, database(448)},
    {"RTX 8000", any_slot, {3, 16}, unsourced, bridge},
    {"TITAN RTX", any_slot, {3, 16}, database(672), bridge},

    {"RTX 5090", any_slot, {5, 16}, database(1790)},
    {"RTX 5080", any_slot, {5, 16}, database(960)},
    {"RTX 5070 Ti", any_slot, {5, 16}, database(896)},
    {"RTX 5070", any_slot, {5, 16}, database(672)},
    {"RTX 5060|RTX 5060 Ti", any_slot, {5, 8}, database(448)},
    {"RTX 4090|RTX 4090 D", any_slot, {4, 16}, database(1010)},
    {"RTX 4080 SUPER", any_slot, {4, 16}, database(736.3)},
    {"RTX 4080", any_slot, {4, 16}, database(716.8)},
    {"RTX 4070 Ti SUPER", any_slot, {4, 16}, database(672.3)},
    {"RTX 4070 Ti|RTX 4070 SUPER", any_slot, {4, 16}, database(504.2)},
    {"RTX 4070", any_slot, {4, 16}},
    {"RTX 4060 Ti", any_slot, {4, 8}, database(288)},
    {"RTX 4060", any_slot, {4, 8}, database(272)},
    {"RTX 3090 Ti", any_slot, {4, 16}, database(1010), bridge, 4, ga102_link},
    {"RTX 3090", any_slot, {4, 16}, database(936.2), bridge, 4, ga102_link},
    {"RTX 3080 Ti", any_slot, {4, 16}, database(912.4)},
    {"RTX 3080", any_slot, {4, 16}},
    {"RTX 3070 Ti", any_slot, {4, 16}, database(608.3)},
    {"RTX 3070", any_slot, {4, 16}, database(448)},
    {"RTX 3060|RTX 3060 Ti", any_slot, {4, 16}},
    {"RTX 3050", any_slot, {4, 8}},
    {"RTX 2080 Ti", any_slot, {3, 16}, database(616), bridge},
    {"RTX 2080", any_slot, {3, 16}, database(448), bridge},
    {"RTX 2070", any_slot, {3, 16}, database(448)},
    {"RTX 2060", any_slot, {3, 16}, database(336)},
    {"GTX 1660", any_slot, {3, 16}, database(192.1)},
    {"GTX 1650", any_slot, {3, 16}},
    {"GTX 1080 Ti", any_slot, {3, 16}, database(484.4)},
});

// In lower case, with a space for each dash, and one at each end.
std::string spaced_words(std::string_view name) {
  auto words = " " + lower_case(trimmed(name)) + " ";
  std::ranges::replace(words, '-', ' ');
  return words;
}

}  // namespace

bool is_name_of_laptop_gpu(std::string_view name) {
  const auto words = spaced_words(name);
  // The last three were sold only in laptops.
  return std::ranges::any_of(
      std::array{" laptop ", " max q design ", " gtx 1650 ti ", " rtx 2050 ", " geforce mx"},
      [&](const char* mark) { return mentions(words, mark); });
}

std::optional<GpuModel> find_gpu_model(std::string_view name) {
  if (is_name_of_laptop_gpu(name)) return std::nullopt;
  auto words = spaced_words(name);
  for (const std::string_view brand : {" nvidia ", " geforce ", " tesla ", " quadro "}) {
    if (words.starts_with(brand)) words.erase(0, brand.size() - 1);
  }
  const auto whole_name = "|" + std::string(trimmed(words)) + "|";
  std::optional<GpuModel> relative;
  for (const auto& model : gpu_models) {
    if (("|" + lower_case(model.names) + "|").find(whole_name) != std::string::npos) return model;
    if (words.find(spaced_words(model.names.substr(0, model.names.find('|')))) != std::string::npos)
      relative = {.host = model.has_pcie() ? any_slot : model.host,
                  .link = model.link,
                  .nvlink = model.nvlink == mesh ? mesh : bridge};
  }
  return relative;
}

int nvlinks_of_next_board(int nvlinks) {
  int fewest = 0;
  for (const auto& model : gpu_models) {
    if (model.nvlink == all_pairs && model.nvlinks >= nvlinks &&
        (fewest == 0 || model.nvlinks < fewest))
      fewest = model.nvlinks;
  }
  return fewest;
}

std::optional<Link> link_of_gpu_model(std::string_view name) {
  const auto model = find_gpu_model(name);
  return model && model->has_pcie() ? std::optional(model->link) : std::nullopt;
}

}  // namespace warpscope
