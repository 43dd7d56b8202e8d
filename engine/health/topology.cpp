#include "engine/health/topology.hpp"

#include <algorithm>
#include <numeric>

#include "engine/health/causes.hpp"
#include "engine/health/pairs.hpp"

namespace warpscope::health {
namespace {

struct CountedPair {
  GpuPair gpus;
  int nvlinks = 0;
};

// MIG switches a GPU's NVLinks off, and different models are never joined by them.
std::vector<CountedPair> countable_pairs(const std::vector<KnownGpu>& gpus, const Routes& routes) {
  std::vector<CountedPair> pairs;
  for (std::size_t from = 0; from < gpus.size(); ++from) {
    for (std::size_t to = 0; to < gpus.size(); ++to) {
      const auto& route = routes[from][to];
      if (route.kind != Connection::same_gpu && route.kind != Connection::unknown &&
          !gpus[from].has_mig && !gpus[to].has_mig && gpus[from].name == gpus[to].name)
        pairs.push_back({{gpus[from].number, gpus[to].number}, route.nvlinks});
    }
  }
  return pairs;
}

// In a mesh of eight, pairs differ by design, but every GPU uses all of its links.
std::vector<GpuPair> short_of_mesh_links(const std::vector<CountedPair>& pairs) {
  std::map<int, int> totals;
  int most = 0;
  for (const auto& [gpus, nvlinks] : pairs) most = std::max(most, totals[gpus.first] += nvlinks);
  std::vector<GpuPair> short_gpus;
  for (const auto& [gpu, total] : totals) {
    if (total < most) short_gpus.emplace_back(gpu, gpu);
  }
  return short_gpus;
}

Note judge_mesh(const std::vector<CountedPair>& pairs) {
  const auto short_gpus = short_of_mesh_links(pairs);
  const auto design = say("In a mesh of eight GPUs, pairs have one link, two or none by design.");
  if (short_gpus.empty())
    return finding(Severity::good, say("Every GPU has the same number of NVLinks."), design);
  std::vector<int> numbers;
  std::ranges::transform(short_gpus, std::back_inserter(numbers), &GpuPair::first);
  return about(Trouble::missing_nvlinks, short_gpus,
               finding(Severity::warning,
                       say("These GPUs have fewer working NVLinks than the others: {gpus}.",
                           {{"gpus", listed(numbers)}}),
                       sentences({design, say("But each GPU should have the same number in all.")}),
                       nvlink_remedy()));
}

// Of a board on which every pair has the same number of links.
std::optional<Note> judge_switches(const std::vector<KnownGpu>& gpus, bool is_on_board,
                                   int nvlinks) {
  const auto cause = say("That happens when one of the board's NVSwitches is down.");
  const int all = gpus.front().model.value_or(GpuModel()).nvlinks;
  // A switch gives each pair all of the links, and a board of four gives it a third.
  if (is_on_board && nvlinks < all && (gpus.size() > 4 || 3 * nvlinks != all))
    return finding(
        Severity::warning,
        say("Every pair has only {most} of its {all} NVLinks.", {{"most", nvlinks}, {"all", all}}),
        cause, nvlink_remedy());
  // The table does not count the links of cut-down models, such as the A800.
  constexpr int most_of_cut_down_board = 8;
  const int next = nvlinks_of_next_board(nvlinks);
  if (all > 0 || gpus.size() < 8 || nvlinks <= most_of_cut_down_board || next <= nvlinks)
    return std::nullopt;
  return finding(
      Severity::warning,
      say("Every pair has {most} NVLinks, which is probably too few.", {{"most", nvlinks}}),
      sentences(
          {say("No known board has that number, and the next has {all}.", {{"all", next}}), cause}),
      nvlink_remedy());
}

}  // namespace

Text Route::name() const {
  switch (kind) {
    case Connection::same_gpu:
      return say("itself");
    case Connection::nvlink:
      return say("{count} NVLinks", {{"count", nvlinks}});
    case Connection::one_switch:
      return say("PCIe switch");
    case Connection::one_bridge:
      return say("host bridge");
    case Connection::one_node:
      return say("same node");
    case Connection::two_nodes:
      return say("across nodes");
    default:
      return say("unknown");
  }
}

Route route_between(Hardware& hardware, const Gpu& one, const Gpu& other) {
  if (one.index == other.index) return {Connection::same_gpu};
  if (const int nvlinks = hardware.nvlinks_between(one, other))
    return {Connection::nvlink, nvlinks};
  const auto from = hardware.pci_path(one);
  const auto to = hardware.pci_path(other);
  if (from.numa_node && to.numa_node && from.numa_node != to.numa_node)
    return {Connection::two_nodes};
  // A GPU with no port above it is in a virtual machine, which hides the real path.
  if (from.devices.size() < 2 || to.devices.size() < 2) return {};
  if (from.devices.front().address == to.devices.front().address) return {Connection::one_switch};
  return {from.host_bridge == to.host_bridge ? Connection::one_bridge : Connection::one_node};
}

Routes routes_among(Hardware& hardware, const std::vector<Gpu>& gpus) {
  Routes routes;
  for (const auto& gpu : gpus) {
    auto& row = routes.emplace_back();
    for (const auto& other : gpus) row.push_back(route_between(hardware, gpu, other));
  }
  return routes;
}

std::vector<KnownGpu> known_gpus(const std::vector<Gpu>& gpus) {
  std::vector<KnownGpu> known;
  for (const auto& gpu : gpus) {
    known.push_back({gpu.index, gpu.name});
    if (gpu.is_in_laptop) known.back().model.reset();
  }
  return known;
}

Chart connections_map(const std::vector<int>& gpus, const Routes& routes) {
  auto kinds = empty_pairs(gpus.size());
  for (std::size_t from = 0; from < gpus.size(); ++from) {
    for (std::size_t to = 0; to < gpus.size(); ++to) {
      const auto& route = routes[from][to];
      const bool is_known = route.kind != Connection::same_gpu && route.kind != Connection::unknown;
      // The closest connection gets the brightest colour.
      kinds[from][to] = {
          is_known ? std::optional(5.0 - static_cast<int>(route.kind)) : std::nullopt,
          route.code.empty() ? route.name() : verbatim(route.code)};
    }
  }
  Axis scale{.label = say("Joined by"), .scale = Axis::Scale::categories, .from = -0.3, .to = 4.3};
  for (const auto kind : {Connection::two_nodes, Connection::one_node, Connection::one_bridge,
                          Connection::one_switch})
    scale.categories.push_back(Route{kind}.name());
  scale.categories.push_back(verbatim("NVLink"));
  return pair_map("connections", say("How each pair of GPUs is connected"), say("Links"), gpus,
                  kinds, scale);
}

std::optional<Note> judge_nvlink_counts(const std::vector<KnownGpu>& gpus, const Routes& routes) {
  const auto pairs = routes.empty() ? std::vector<CountedPair>() : countable_pairs(gpus, routes);
  if (pairs.empty()) return std::nullopt;
  const int most = std::ranges::max(pairs, {}, &CountedPair::nvlinks).nvlinks;
  const auto joined_pairs =
      std::ranges::count_if(pairs, [](const CountedPair& one) { return one.nvlinks > 0; });
  const bool is_mesh = most > 0 && most < 4 && joined_pairs > std::ssize(gpus);
  if (is_mesh) return gpus.size() == 8 ? std::optional(judge_mesh(pairs)) : std::nullopt;
  // With no model to go by, a machine in which most pairs are joined is taken for such a board,
  // unless those are just a board of four, beside a GPU for the display.
  const bool is_on_board = std::ranges::all_of(
      gpus, [](const auto& gpu) { return gpu.nvlink() == GpuModel::Nvlink::all_pairs; });
  const auto model = gpus.front().model.value_or(GpuModel());
  const bool is_board_of_four = joined_pairs == 12 && most <= 6;
  const bool joins_all = is_on_board || (model.names.empty() && most >= 4 && !is_board_of_four &&
                                         2 * joined_pairs >= std::ssize(pairs));
  if (most == 0 && !joins_all) return std::nullopt;
  std::vector<GpuPair> short_pairs;
  int fewest = most;
  for (const auto& [numbers, nvlinks] : pairs) {
    if (nvlinks == 0 ? !joins_all : nvlinks == most) continue;
    short_pairs.push_back(numbers);
    fewest = std::min(fewest, nvlinks);
  }
  if (auto note = judge_switches(gpus, is_on_board, most);
      note && joins_all && short_pairs.empty()) {
    std::ranges::transform(pairs, std::back_inserter(short_pairs), &CountedPair::gpus);
    return about_pairs(Trouble::missing_nvlinks, short_pairs, gpus.size(), std::move(*note));
  }
  if (short_pairs.empty())
    return finding(Severity::good, say("No pair has fewer NVLinks than its like."),
                   say("Each pair that is joined by NVLink has {most} links.", {{"most", most}}));
  const std::vector<Argument> values{
      {"where", where(short_pairs, gpus.size())}, {"fewest", fewest}, {"most", most}};
  return about_pairs(
      Trouble::missing_nvlinks, short_pairs, gpus.size(),
      finding(Severity::warning, say("NVLinks are missing {where}.", values),
              most > 0 ? say("There are as few as {fewest}, where other pairs have {most}.", values)
                       : say("There are none, although this model's board joins every pair."),
              nvlink_remedy()));
}

Text nvlink_remedy() {
  return say(
      "Look for links that are down with nvidia-smi nvlink --status, and for Xid errors in the "
      "kernel log. Check that MIG is off, that any bridge is seated, and on a board with NVSwitch "
      "that Fabric Manager runs.");
}

}  // namespace warpscope::health
