#include "engine/health/pair_findings.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/base/median.hpp"
#include "engine/health/pair_limits.hpp"

namespace warpscope::health {
namespace {

// Of copies that should be about as fast as each other.
std::map<std::tuple<CopyPath, int, double, std::string>, PairCopies> groups(
    const PairSurvey& survey) {
  std::map<std::tuple<CopyPath, int, double, std::string>, PairCopies> all;
  for (auto* copy : survey.all) {
    const auto [one, other] = std::minmax(survey.gpus[copy->from].name, survey.gpus[copy->to].name);
    const bool goes_by_model = copy->path == CopyPath::nvlink || copy->pcie_gbps == 0;
    all[{copy->path, copy->nvlinks, copy->pcie_gbps,
         goes_by_model ? std::string(one).append("\n").append(other) : ""}]
        .push_back(copy);
  }
  return all;
}

// Where direct copies cross a CPU, many healthy hosts make them somewhat slower than staged ones.
void judge_direct_against_staged(PairSurvey& survey,
                                 const std::function<Text(int, int)>& settings) {
  const auto staged_gbps = [&](const PairCopy& copy) {
    return copy.path == CopyPath::staged
               ? 0
               : value_at(survey.speeds.staged, copy.from, copy.to).value_or(0);
  };
  for (const bool is_grave : {true, false}) {
    const auto slow = those(survey.all, [&](const PairCopy& copy) {
      const bool avoids_cpu = copy.route.kind <= Connection::one_switch;
      return copy.gbps < (is_grave && !avoids_cpu ? 0.5 : 0.9) * staged_gbps(copy);
    });
    if (slow.empty()) continue;
    std::vector<double> staged;
    for (const auto* copy : slow) staged.push_back(staged_gbps(*copy));
    auto values = survey.values_of(slow);
    values.emplace_back("staged", median_of(staged), "GB/s");
    const auto seen =
        sentences({say("Direct copies run at {rate}, and staged copies at {staged}.", values),
                   route_of(slow)});
    if (is_grave) {
      survey.add(
          Trouble::slow_direct, slow,
          finding(Severity::warning,
                  say("Direct copies {where} are slower than copies through the host.", values),
                  sentences({seen, settings(slow.front()->from, slow.front()->to)}),
                  peer_remedy()));
    } else {
      survey.findings.push_back(finding(
          Severity::info,
          say("Direct copies {where} are a little slower than copies through the host.", values),
          seen, say("This is common where the traffic crosses a CPU, or passes between two.")));
    }
  }
}

void judge_mesh_by_speed(PairSurvey& survey) {
  if (!survey.routes.empty() || survey.speeds.use != PairSpeeds::Use::all ||
      survey.gpus.size() != 8 || survey.gpus.front().nvlink() != GpuModel::Nvlink::mesh)
    return;
  Routes inferred(survey.gpus.size(), std::vector<Route>(survey.gpus.size()));
  for (const auto* copy : survey.all) {
    if (copy->nvlinks > 0) inferred[copy->from][copy->to] = {Connection::nvlink, copy->nvlinks};
  }
  auto note = judge_nvlink_counts(survey.gpus, inferred);
  if (!note) return;
  note->evidence = sentences({say("The links were counted from the speeds."), note->evidence});
  survey.findings.push_back(std::move(*note));
}

// No PCIe link is this fast.
bool goes_by_nvlink(const PairCopies& alike) {
  return alike.front()->path == CopyPath::nvlink ||
         (alike.front()->path == CopyPath::not_known && median_speed(alike) > 70);
}

// The speed that this GPU's best pair must reach.
double least_for(const PairCopies& own, const PairCopies& others) {
  const double usual = median_speed(others);
  if (goes_by_nvlink(others)) {
    const bool is_comparable = own.front()->path == CopyPath::nvlink || others.size() >= 6;
    return is_comparable ? 0.7 * usual : 0;
  }
  // Of three unknown GPUs, two may be bridged.
  if (own.front()->path == CopyPath::not_known) return others.size() >= 6 ? 0.6 * usual : 0;
  const auto crosses_sockets = [](const PairCopy* copy) {
    return copy->route.kind == Connection::two_nodes;
  };
  const bool is_far =
      std::ranges::all_of(own, crosses_sockets) && std::ranges::none_of(others, crosses_sockets);
  return std::max(is_far ? 0 : 0.6 * usual, 0.35 * best_speed(others));
}

void name_slow_gpu(PairSurvey& survey, int place, double gbps, double usual, bool is_nvlink) {
  const auto& gpu = survey.gpus[place];
  const std::vector<Argument> values{{"gpu", gpu.number},
                                     {"rate", gbps, "GB/s"},
                                     {"usual", usual, "GB/s"},
                                     {"share", std::round(100 * gbps / usual), "%"}};
  const auto note = about(
      is_nvlink ? Trouble::slow_nvlink : Trouble::slow_pairs, gpu.number,
      finding(
          Severity::warning,
          say("GPU {gpu} is slow in every pair: {rate}, where the others reach {usual}.", values),
          sentences({say("Its copies reach {share} of the usual speed.", values),
                     is_nvlink ? Text() : link_that_fits(gpu, gbps, usual)}),
          is_nvlink ? nvlink_remedy() : narrow_link_remedy()));
  // Its direct and its staged copies show the same.
  if (std::ranges::count(survey.findings, note.id, &Note::id) == 0) survey.findings.push_back(note);
}

// Every copy that a GPU sends, or every one that it receives, is slow.
void judge_each_gpu(PairSurvey& survey, const PairCopies& group) {
  const auto alike = those(group, [](const PairCopy&) { return true; });
  std::vector<int> slow_gpus;
  for (int gpu = 0; gpu < std::ssize(survey.gpus); ++gpu) {
    PairCopies sent;
    PairCopies received;
    PairCopies others;
    for (auto* copy : alike)
      (copy->from == gpu ? sent : copy->to == gpu ? received : others).push_back(copy);
    if (sent.size() < 2 || received.size() < 2 || others.empty()) continue;
    if (std::min(best_speed(sent), best_speed(received)) < least_for(sent, others))
      slow_gpus.push_back(gpu);
  }
  const auto sound = those(alike, [&](const PairCopy& copy) {
    return !std::ranges::binary_search(slow_gpus, copy.from) &&
           !std::ranges::binary_search(slow_gpus, copy.to);
  });
  if (sound.empty()) return;
  const double usual = median_speed(sound);
  for (const int gpu : slow_gpus) {
    const auto own = those(alike, [&](const PairCopy& copy) {
      const int other = copy.from + copy.to - gpu;
      return copy.touches(gpu) && copy.gbps < 0.7 * usual &&
             !std::ranges::binary_search(slow_gpus, other);
    });
    if (!own.empty()) name_slow_gpu(survey, gpu, median_speed(own), usual, goes_by_nvlink(sound));
  }
  for (auto* copy : alike) {
    copy->is_named = std::ranges::binary_search(slow_gpus, copy->from) ||
                     std::ranges::binary_search(slow_gpus, copy->to);
  }
}

// Sockets, switches and bridges give every GPU as many slow pairs as the next. A fault does not.
bool is_regular(const PairSurvey& survey, const PairCopies& slow) {
  std::vector<int> counts(survey.gpus.size());
  for (const auto* copy : slow) ++counts[copy->from], ++counts[copy->to];
  return survey.gpus.size() >= 4 &&
         std::ranges::count(counts, counts.front()) == std::ssize(counts);
}

// Where there is peer access, programs do not use the staged speed.
PairCopies used_by_programs(const PairSurvey& survey, const PairCopies& copies) {
  return those(copies, [&](const PairCopy& copy) {
    return copy.path != CopyPath::staged || !value_at(survey.speeds.direct, copy.from, copy.to);
  });
}

void judge_each_pair(PairSurvey& survey, const PairCopies& group) {
  std::map<Connection, PairCopies> by_route;
  for (auto* copy : used_by_programs(survey, group)) by_route[copy->route.kind].push_back(copy);
  for (const auto& [kind, alike] : by_route) {
    const bool is_nvlink = goes_by_nvlink(alike);
    const bool should_be_equal = alike.front()->path == CopyPath::nvlink;
    const double usual =
        should_be_equal ? best_speed(alike) : sorted_speeds(alike)[alike.size() / 2];
    const double least = usual * (is_nvlink ? 0.7 : 0.4);
    const auto slow = those(alike, [&](const PairCopy& copy) { return copy.gbps < least; });
    if (slow.empty() ||
        (!should_be_equal && kind == Connection::unknown && is_regular(survey, slow)))
      continue;
    const double others =
        median_speed(those(alike, [&](const PairCopy& copy) { return copy.gbps >= least; }));
    auto values = survey.values_of(slow);
    values.insert(values.end(), {{"usual", others, "GB/s"},
                                 {"share", std::round(100 * median_speed(slow) / others), "%"}});
    survey.add(
        is_nvlink ? Trouble::slow_nvlink : Trouble::slow_pairs, slow,
        finding(Severity::warning,
                say("Copies {where} run at {rate}, which is {share} of the usual speed.", values),
                sentences({say("The other copies of their kind run at {usual}.", values),
                           route_of(slow)}),
                is_nvlink ? nvlink_remedy()
                          : say("Measure again when the machine is idle. Then look for ACS on "
                                "the PCIe ports between these GPUs.")));
  }
}

// A reader of the map will wonder about its slow cells.
void explain_unequal_pairs(PairSurvey& survey) {
  const auto direct = used_by_programs(survey, survey.all);
  const double least = 0.7 * best_speed(direct);
  const auto slow = those(direct, [&](const PairCopy& copy) { return copy.gbps < least; });
  if (slow.empty() || survey.speeds.use != PairSpeeds::Use::all) return;
  const auto fast = those(direct, [&](const PairCopy& copy) { return copy.gbps >= least; });
  std::set<std::pair<Connection, int>> fast_routes;
  for (const auto* copy : fast) fast_routes.emplace(copy->route.kind, copy->route.nvlinks);
  const bool is_explained = std::ranges::none_of(slow, [&](const PairCopy* copy) {
    return fast_routes.contains({copy->route.kind, copy->route.nvlinks});
  });
  auto values = survey.values_of(slow);
  values.emplace_back("fast", median_speed(fast), "GB/s");
  const auto seen =
      sentences({say("Copies {where} run at about {rate}, and the faster pairs at {fast}.", values),
                 route_of(slow)});
  survey.add(
      Trouble::slow_pairs, slow,
      is_explained
          ? finding(Severity::info,
                    say("Some pairs are slower than others, which the topology explains."), seen,
                    say("Put work that exchanges much data on the faster pairs."))
          : finding(Severity::info,
                    say("Some pairs are slower than others, probably by the machine's design."),
                    seen,
                    survey.routes.empty()
                        ? say("Bridges, switches and CPU sockets all do this. To be sure, paste "
                              "the output of nvidia-smi topo -m with this one.")
                        : say("Put work that exchanges much data on the faster pairs.")));
}

}  // namespace

std::vector<Note> pair_findings(const std::vector<KnownGpu>& gpus, const Routes& routes,
                                const PairSpeeds& speeds,
                                const std::function<Text(int, int)>& settings) {
  PairSurvey survey(gpus, routes, speeds);
  judge_impossible_speeds(survey);
  judge_direct_against_staged(survey, settings);
  if (survey.speeds.use == PairSpeeds::Use::small_copies) return std::move(survey.findings);
  judge_mesh_by_speed(survey);
  for (const auto& [key, alike] : groups(survey)) {
    judge_each_gpu(survey, alike);
    judge_each_pair(survey, alike);
  }
  if (survey.speeds.use == PairSpeeds::Use::all) {
    judge_against_nvlink(survey);
    judge_against_pcie(survey);
  }
  if (survey.gpus.size() > 2 && !survey.copies.empty() &&
      std::ranges::none_of(survey.findings, &Note::warns))
    survey.findings.push_back(
        finding(Severity::good, say("No pair of GPUs is slow among its like."),
                say("Pairs were compared with those of the same models that are "
                    "joined in the same way.")));
  explain_unequal_pairs(survey);
  return std::move(survey.findings);
}

}  // namespace warpscope::health
