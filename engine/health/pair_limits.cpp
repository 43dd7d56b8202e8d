#include "engine/health/pair_limits.hpp"

#include <algorithm>
#include <cmath>

namespace warpscope::health {
namespace {

// In one direction. 0 if it is not known.
double quoted_nvlink_gbps(const PairSurvey& survey, const PairCopy& copy,
                          const std::vector<int>& partners) {
  const auto model = survey.model_of(copy);
  if (copy.nvlinks > 0) return copy.nvlinks * model.one_nvlink.gbps;
  // A board of four GPUs has no switch, and gives each pair a third of the links.
  const int sharers =
      model.nvlink != GpuModel::Nvlink::all_pairs ? std::max(partners[copy.from], 1)
      : std::ranges::count(survey.gpus, survey.gpus[copy.from].name, &KnownGpu::name) <= 4 ? 3
                                                                                           : 1;
  const double shared = model.nvlinks * model.one_nvlink.gbps / sharers;
  return copy.gbps > shared ? shared * sharers : shared;
}

}  // namespace

void judge_impossible_speeds(PairSurvey& survey) {
  const auto fast = those(survey.all, [](const PairCopy& copy) {
    return copy.path == CopyPath::pcie && copy.pcie_gbps > 0 && copy.gbps > 1.1 * copy.pcie_gbps;
  });
  if (fast.empty()) return;
  auto values = survey.values_of(fast);
  values.emplace_back("limit", fast.front()->pcie_gbps, "GB/s");
  survey.add(
      Trouble::wrong_pairs, fast,
      finding(Severity::warning, say("The speed of direct copies {where} cannot be true.", values),
              say("They seem to run at {rate}, but these GPUs have no NVLink, and their PCIe "
                  "links are quoted at {limit}. Probably the data does not arrive.",
                  values),
              sentences({say("Check the data with warpscope-cli run peer."), peer_remedy()})));
}

void judge_against_nvlink(PairSurvey& survey) {
  std::vector<int> partners(survey.gpus.size());
  for (const auto* copy : survey.all)
    partners[copy->from] += copy->path == CopyPath::nvlink ? 1 : 0;
  const auto quoted = [&](const PairCopy& copy) {
    return copy.path == CopyPath::nvlink ? quoted_nvlink_gbps(survey, copy, partners) : 0;
  };
  const auto judged = those(survey.all, [&](const PairCopy& copy) { return quoted(copy) > 0; });
  if (judged.empty()) return;
  const auto slow =
      those(judged, [&](const PairCopy& copy) { return copy.gbps < 0.6 * quoted(copy); });
  const auto& shown = slow.empty() ? judged : slow;
  const auto& worst = **std::ranges::min_element(
      shown, {}, [&](const PairCopy* copy) { return copy->gbps / quoted(*copy); });
  auto values = survey.values_of(shown);
  values.insert(values.end(), {{"worst", worst.gbps, "GB/s"},
                               {"quoted", quoted(worst), "GB/s"},
                               {"share", std::round(100 * worst.gbps / quoted(worst)), "%"},
                               {"source", std::string(survey.model_of(worst).one_nvlink.source)}});
  const auto seen =
      say("The worst runs at {worst}, where its NVLinks are quoted at {quoted} in each direction "
          "({source}).",
          values);
  if (!slow.empty()) {
    survey.add(
        Trouble::slow_nvlink, slow,
        finding(Severity::warning,
                say("Copies {where} reach as little as {share} of the quoted NVLink rate.", values),
                sentences({seen, route_of(slow)}), nvlink_remedy()));
  } else if (std::ranges::none_of(survey.copies, [](const PairCopy& copy) {
               return copy.is_named && copy.path == CopyPath::nvlink;
             })) {
    survey.findings.push_back(finding(
        Severity::good,
        say("Copies over NVLink reach at least {share} of the quoted rate.", values), seen));
  }
}

// Hosts differ much, so only the best pair is judged.
void judge_against_pcie(PairSurvey& survey) {
  if (std::ranges::count(survey.copies, CopyPath::nvlink, &PairCopy::path) > 0) return;
  const auto limit = [&](const PairCopy& copy) {
    return std::min(survey.gpus[copy.from].host_gbps(), survey.gpus[copy.to].host_gbps());
  };
  const auto judged = those(survey.all, [&](const PairCopy& copy) { return copy.pcie_gbps > 0; });
  if (judged.empty()) return;
  const auto& best = **std::ranges::max_element(
      judged, {}, [&](const PairCopy* copy) { return copy->gbps / limit(*copy); });
  const auto& gpu =
      survey.gpus[survey.gpus[best.from].host_gbps() == limit(best) ? best.from : best.to];
  const double share = best.gbps / limit(best);
  const std::vector<Argument> values{{"rate", best.gbps, "GB/s"},
                                     {"share", std::round(100 * share), "%"}};
  const auto seen =
      sentences({say("The best pair copies at {rate}.", values), about_host_limit(gpu)});
  if (share >= 0.3) {
    if (std::ranges::any_of(survey.findings, &Note::warns)) return;
    const auto text = say("Copies between GPUs reach {share} of the PCIe link's raw rate.", values);
    return survey.findings.push_back(
        share >= 0.55
            ? finding(Severity::good, text, seen)
            : finding(Severity::info, text, seen,
                      say("That is usual if they pass through the host, or if the slots are "
                          "older or narrower than the GPUs. nvidia-smi -q shows the links.")));
  }
  const bool may_be_meant = !gpu.link && gpu.fits_any_slot() && share >= 0.15;
  survey.add(
      Trouble::slow_pairs, judged,
      finding(
          may_be_meant ? Severity::info : Severity::warning,
          say("No pair of GPUs reaches more than {share} of the PCIe link's raw rate.", values),
          sentences({seen, gpu.link ? Text() : link_that_fits(gpu, best.gbps, limit(best) * 0.9)}),
          narrow_link_remedy()));
}

}  // namespace warpscope::health
