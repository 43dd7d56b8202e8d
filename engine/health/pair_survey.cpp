#include "engine/health/pair_survey.hpp"

#include <algorithm>
#include <cmath>

#include "engine/base/median.hpp"

namespace warpscope::health {

PairCopies those(PairCopies copies, const std::function<bool(const PairCopy&)>& is_wanted) {
  std::erase_if(copies, [&](const PairCopy* one) { return one->is_named || !is_wanted(*one); });
  return copies;
}

std::vector<double> sorted_speeds(const PairCopies& copies) {
  std::vector<double> speeds;
  std::ranges::transform(copies, std::back_inserter(speeds), &PairCopy::gbps);
  std::ranges::sort(speeds);
  return speeds;
}

double median_speed(const PairCopies& copies) { return median_of(sorted_speeds(copies)); }

double best_speed(const PairCopies& copies) {
  double best = 0;
  for (const auto* copy : copies) best = std::max(best, copy->gbps);
  return best;
}

std::optional<double> value_at(const PairMatrix& matrix, int from, int to) {
  return matrix.empty() ? std::nullopt : matrix[from][to].value;
}

Text route_of(const PairCopies& copies) {
  const auto& first = copies.front()->route;
  const auto is_alike = [&](const PairCopy* copy) {
    return copy->route.kind == first.kind && copy->route.nvlinks == first.nvlinks;
  };
  if (first.kind == Connection::unknown || !std::ranges::all_of(copies, is_alike)) return {};
  return first.code.empty()
             ? say("The topology gives their route as: {route}.", {{"route", first.name()}})
             : say("The topology gives their route as {code}: {route}.",
                   {{"code", first.code}, {"route", first.name()}});
}

PairSurvey::PairSurvey(const std::vector<KnownGpu>& known, const Routes& topology,
                       const PairSpeeds& measured)
    : gpus(known), routes(topology), speeds(measured) {
  for (int from = 0; from < std::ssize(gpus); ++from) {
    for (int to = 0; to < std::ssize(gpus); ++to) {
      if (gpus[from].number == gpus[to].number) continue;
      if (const auto gbps = value_at(speeds.direct, from, to))
        copies.push_back(as_direct(as_staged(from, to, *gbps)));
      if (const auto gbps = value_at(speeds.staged, from, to))
        copies.push_back(as_staged(from, to, *gbps));
    }
  }
  for (auto& copy : copies) all.push_back(&copy);
}

PairCopy PairSurvey::as_staged(int from, int to, double gbps) const {
  return {.from = from,
          .to = to,
          .gbps = gbps,
          .route = routes.empty() ? Route() : routes[from][to],
          .pcie_gbps = std::min(gpus[from].quoted_pcie_gbps(), gpus[to].quoted_pcie_gbps())};
}

// With no topology, a copy that is too fast for PCIe must have gone by NVLink.
PairCopy PairSurvey::as_direct(PairCopy copy) const {
  using Nvlink = GpuModel::Nvlink;
  const auto nvlink =
      gpus[copy.from].name == gpus[copy.to].name ? gpus[copy.from].nvlink() : Nvlink::none;
  const bool is_too_fast =
      copy.pcie_gbps > 0 && copy.gbps > (nvlink == Nvlink::mesh ? 0.95 : 1.02) * copy.pcie_gbps;
  const bool has_route = copy.route.kind != Connection::unknown;
  copy.nvlinks = copy.route.nvlinks;
  if (copy.nvlinks > 0 || (is_too_fast && nvlink != Nvlink::none) ||
      (!has_route && nvlink == Nvlink::all_pairs)) {
    copy.path = CopyPath::nvlink;
  } else {
    copy.path = has_route || copy.pcie_gbps > 0 ? CopyPath::pcie : CopyPath::not_known;
  }
  const double one_link = model_of(copy).one_nvlink.gbps;
  if (copy.path == CopyPath::nvlink && copy.nvlinks == 0 && nvlink == Nvlink::mesh && one_link > 0)
    copy.nvlinks = static_cast<int>(std::min(std::ceil(copy.gbps / one_link), 99.0));
  return copy;
}

std::vector<GpuPair> PairSurvey::numbers_of(const PairCopies& some) const {
  std::vector<GpuPair> pairs;
  pairs.reserve(some.size());
  for (const auto* copy : some) pairs.emplace_back(gpus[copy->from].number, gpus[copy->to].number);
  return pairs;
}

std::vector<Argument> PairSurvey::values_of(const PairCopies& some) const {
  return {{"where", where(numbers_of(some), gpus.size())}, {"rate", median_speed(some), "GB/s"}};
}

void PairSurvey::add(Trouble trouble, const PairCopies& some, Note note) {
  for (auto* copy : some) copy->is_named = true;
  findings.push_back(about_pairs(trouble, numbers_of(some), gpus.size(), std::move(note)));
}

}  // namespace warpscope::health
