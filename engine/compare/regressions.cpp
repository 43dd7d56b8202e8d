#include "engine/compare/regressions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/base/numbers.hpp"
#include "engine/compare/direction.hpp"
#include "engine/compare/gpu_changes.hpp"

namespace warpscope::compare {
namespace {

constexpr double outright = HUGE_VAL;  // what is lost ranks above any slow-down

std::string run_name(const Run& run) {
  const auto& gpus = run.start.machine.gpus;
  return run.start.experiment + (gpus.size() == 1 ? fmt::format(" on GPU {}", gpus[0]) : "");
}

std::string caveats_after(const Change& change) {
  const auto caveats = change.caveats();
  return caveats.empty() ? "" : " (" + in_english(names_of(caveats)) + ")";
}

class RegressionFinder {
 public:
  explicit RegressionFinder(double allowed_share) : allowed_(allowed_share) {}

  void add_missing(const Run& run, int place) {
    if (run.end.status == Status::done)
      add(outright, fmt::format("run {} of A, {}, is missing from B.", place + 1, run_name(run)));
  }

  // What the figures of single GPUs and pairs show is not said again of the whole run.
  void add_pair(const Run& before, const Run& after) {
    auto gpus = gpu_changes_between(before, after);
    bool has_lost_gpus = false;
    bool has_slower_gpus = false;
    for (auto& test : gpus.tests) {
      for (const auto& one : test) {
        has_lost_gpus |= one.change.is_lost();
        has_slower_gpus |= one.change.is_slower_by(allowed_);
      }
      judged_ += static_cast<int>(test.size());
      tests_.push_back(std::move(test));
    }
    if (!has_lost_gpus && !notes_fewer_gpus(before, after)) judge_ending(before, after);
    if (!has_lost_gpus && !has_slower_gpus) judge_metrics(before, after);
  }

  Regressions finish() && {
    const auto causes = causes_among(std::move(tests_), allowed_);
    for (const auto& cause : causes) {
      const auto& change = cause.worst.change;
      auto line = in_english(cause.sentence());
      line.insert(line.size() - 1, caveats_after(change));
      add(change.slow_down().value_or(outright),
          line + (cause.figures > 1
                      ? fmt::format(" That is the worst of {} such figures.", cause.figures)
                      : ""));
    }
    const bool names_lost_gpus = !causes.empty() && causes.front().worst.change.is_lost();
    if (!fewer_gpus_.empty() && !names_lost_gpus) add(outright, fewer_gpus_);
    Regressions all{.judged = judged_};
    for (auto& [badness, line] : found_) all.lines.push_back(std::move(line));
    return all;
  }

 private:
  void add(double badness, std::string line) { found_.emplace(badness, std::move(line)); }

  void judge_ending(const Run& before, const Run& after) {
    const auto why = after.end.reason.empty() ? "" : " " + in_english(after.end.reason);
    if (before.end.status == Status::done && after.end.status != Status::done)
      return add(outright, fmt::format("{} did not finish in B.{}", run_name(before), why));
    if (after.end.status != Status::done) return;
    if (before.end.verified && !after.end.verified && after.end.is_checked())
      add(outright,
          fmt::format("{} no longer gives the right answer in B.{}", run_name(after), why));
    std::vector<std::string> missing;
    for (const auto& metric : before.metrics) {
      const auto* now = after.metric(metric.id);
      // Older traces have no total_ms.
      if (metric.value && metric.headline > 0 && metric.id != "total_ms" &&
          has_direction(before, metric) && !(now && now->value))
        missing.push_back(metric.id);
    }
    if (!missing.empty())
      add(outright, fmt::format("{}: {} {} missing from B.", run_name(before), listed(missing),
                                missing.size() == 1 ? "is" : "are"));
  }

  // It is said only if no other run names the GPUs.
  bool notes_fewer_gpus(const Run& before, const Run& after) {
    if (before.start.experiment != "devices") return false;
    const auto* old = before.metric("cards");
    const auto* now = after.metric("cards");
    if (before.end.status == Status::done && after.end.status == Status::failed) {
      fewer_gpus_ = "devices did not finish in B. " + in_english(after.end.reason);
    } else if (old && now && now->value && now->value < old->value) {
      fewer_gpus_ = fmt::format("A has {} GPUs, and B only {}.", in_english(old->text()),
                                in_english(now->text()));
    } else {
      return false;
    }
    return true;
  }

  void judge_metrics(const Run& before, const Run& after) {
    auto changes = changes_between(before, after);
    judged_ += static_cast<int>(std::ranges::count_if(changes, &Change::is_judged));
    std::erase_if(changes, [&](const Change& change) { return !change.is_slower_by(allowed_); });
    if (changes.empty()) return;
    std::ranges::stable_sort(changes, std::greater(), &Change::slow_down);
    const auto& worst = changes.front();
    std::vector<std::string> others;
    for (std::size_t place = 1; place < changes.size(); ++place)
      others.push_back(changes[place].before.id);
    add(worst.slow_down().value_or(0),
        fmt::format("{}: slower. {} went from {} to {}{}.{}", run_name(after), worst.before.id,
                    format_quantity(worst.before.value.value_or(0), worst.before.unit),
                    format_quantity(worst.after.value.value_or(0), worst.after.unit),
                    caveats_after(worst),
                    others.empty() ? "" : " Also slower: " + listed(others) + "."));
  }

  double allowed_;
  int judged_ = 0;
  std::vector<std::vector<GpuChange>> tests_;
  std::string fewer_gpus_;
  std::multimap<double, std::string, std::greater<>> found_;
};

}  // namespace

Regressions regressions_between(const std::vector<Run>& before, const std::vector<Run>& after,
                                double allowed_share) {
  const auto pairs = pair_up(before, after);
  const std::map<int, int> partners(pairs.begin(), pairs.end());
  RegressionFinder finder(allowed_share);
  for (int old = 0; old < std::ssize(before); ++old) {
    partners.contains(old) ? finder.add_pair(before[old], after[partners.at(old)])
                           : finder.add_missing(before[old], old);
  }
  return std::move(finder).finish();
}

}  // namespace warpscope::compare
