#include "engine/experiments/peer/survey.hpp"

#include <algorithm>

#include "engine/experiments/peer/charts.hpp"
#include "engine/experiments/peer/verdict.hpp"

namespace warpscope::experiments::peer {
namespace {

void test_all_pairs(Context& context, PairRuns& pairs) {
  Request request{.experiment = "peer", .settings = {{"one-pair", "on"}}};
  for (const auto* name : {"size", "copies"})
    request.settings[name] = to_string(context.value(name));
  const auto child = context.start_child();
  const int count = pairs.count();
  for (int one = 0; one < count; ++one) {
    for (int other = one + 1; other < count; ++other) {
      request.gpu = pairs.gpus[one].index;
      request.more_gpus = {pairs.gpus[other].index};
      context.progress(2.0 * static_cast<double>(pairs.runs.size()) / (count * (count - 1)),
                       say("Testing GPUs {one} and {other}",
                           {{"one", pairs.gpus[one].index}, {"other", pairs.gpus[other].index}}));
      pairs.runs[{one, other}] =
          child->run(request, context.number("deadline"), context.stop_token());
      send_pair_charts(context, pairs);
    }
  }
}

}  // namespace

const Run* PairRuns::run_of(int from, int to) const {
  const auto found = runs.find(std::minmax(from, to));
  return found == runs.end() ? nullptr : &found->second;
}

const Metric* PairRuns::metric(std::string_view name, int from, int to) const {
  const auto* run = run_of(from, to);
  return run ? run->metric(part_id(name, from > to)) : nullptr;
}

bool PairRuns::is_wrong(std::string_view name, int from, int to) const {
  const auto* run = run_of(from, to);
  return run && std::ranges::count(run->notes, part_id(name, from > to), &Note::id) > 0;
}

health::PairCell PairRuns::cell(std::string_view name, std::string_view check, int from,
                                int to) const {
  const auto* run = run_of(from, to);
  if (!run) return {};
  if (is_wrong(check, from, to)) return {.label = say("wrong")};
  // If any kind of direct transfer loses data, that direction gets no direct speed at all.
  const bool is_direct = check != "staged";
  const bool is_spoiled = is_direct && (is_wrong("direct", from, to) ||
                                        is_wrong("read", from, to) || is_wrong("write", from, to));
  if (const auto* found = metric(name, from, to))
    return is_spoiled ? health::PairCell{.label = say("wrong")}
                      : health::PairCell{.value = found->value, .caveats = found->caveats};
  if (is_direct && !(check == "read" ? has_access[to][from] : has_access[from][to]))
    return {.label = say("no access")};
  if (run->end.status == Status::running) return {.label = say("hung")};
  if (run->end.status == Status::failed && !run->end.bad_input) return {.label = say("failed")};
  return {.label = say("skipped")};
}

health::PairMatrix PairRuns::matrix(std::string_view name, std::string_view check) const {
  auto cells = health::empty_pairs(gpus.size());
  for (int from = 0; from < count(); ++from) {
    for (int to = 0; to < count(); ++to) cells[from][to] = cell(name, check, from, to);
  }
  return cells;
}

void study(Context& context, const PairLinkFactory& make_link,
           const std::function<void(Context&)>& show_one_gpu) {
  if (context.has("one-pair") && context.gpus().size() == 2) return test_pair(context, make_link);
  PairRuns pairs{context.gpus()};
  for (const auto& gpu : pairs.gpus) {
    auto& row = pairs.has_access.emplace_back();
    for (const auto& other : pairs.gpus) row.push_back(context.hardware().can_access(gpu, other));
  }
  if (pairs.count() == 1) {
    show_one_gpu(context);
    const bool has_more = context.hardware().survey().gpus.size() > 1;
    context.send(finding(
        Severity::not_checked, say("The tests of GPU pairs were skipped."),
        has_more ? say("Only one GPU was chosen.") : say("This machine has one GPU."),
        has_more ? say("Choose all GPUs.")
                 : say("To run the pair tests on a single GPU, name it twice: --device 0,0.")));
    return send_quoted_pairs(context);
  }
  send_pair_charts(context, pairs);
  test_all_pairs(context, pairs);
  if (std::ranges::count(pairs.gpus, pairs.gpus[0].index, &Gpu::index) == pairs.count())
    send_quoted_pairs(context);
  judge_pairs(context, pairs);
}

}  // namespace warpscope::experiments::peer
