#include "app/cli/compare_command.hpp"

#include <fmt/format.h>

#include "app/cli/printing.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"
#include "engine/compare/comparison.hpp"
#include "engine/imports/open.hpp"

namespace warpscope::cli {
namespace {

std::optional<double> allowed_share(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const auto bare = trimmed(text);
  const auto percent = parse_number(bare.substr(0, bare.size() - bare.ends_with('%')));
  if (!percent || *percent < 0)
    throw BadInput(say("--fail-over takes a percentage, such as 5%, not \"{text}\".",
                       {{"text", std::string(text)}}));
  return *percent / 100;
}

// Adds what fails the comparison to `faults`.
std::string report_on(const Run& before, const Run& after, std::optional<double> allowed,
                      std::vector<std::string>& faults) {
  const auto& experiment = before.start.experiment;
  auto text =
      fmt::format("{}\n  A: {}\n  B: {}\n", experiment, in_english(describe_origin(before, false)),
                  in_english(describe_origin(after, false)));
  for (const auto& [name, old, now] : compare::differences_between(before, after))
    text += fmt::format("  {} differs: {} → {}\n", name, old.empty() ? "unset" : old,
                        now.empty() ? "unset" : now);
  if (allowed && before.end.status == Status::done && after.end.status != Status::done)
    faults.push_back(experiment + " did not finish in B");

  constexpr auto row = "  {:<34}{:>14}{:>14}{:>9}  {}\n";
  text += '\n' + fmt::format(row, "", "A", "B", "B / A", "");
  for (const auto& change : compare::changes_between(before, after)) {
    const auto ratio = change.ratio();
    const bool fails = allowed && change.is_slower_by(*allowed);
    text += fmt::format(row, change.before.id,
                        format_quantity(change.before.value.value_or(0), change.before.unit),
                        format_quantity(change.after.value.value_or(0), change.after.unit),
                        ratio ? fmt::format("{:.3f}×", *ratio) : "",
                        in_english(change.verdict()) + (fails ? ", over the limit" : ""));
    if (fails)
      faults.push_back(fmt::format("{} {} is {} slower", experiment, change.before.id,
                                   format_quantity(100 * change.slow_down().value_or(0), "%")));
  }
  for (const auto& metric : before.metrics) {
    if (after.metric(metric.id)) continue;
    text += fmt::format("  {} is only in A\n", metric.id);
    if (allowed && after.end.status == Status::done && metric.headline > 0 &&
        compare::is_time_or_speed(metric))
      faults.push_back(fmt::format("{} {} is missing from B", experiment, metric.id));
  }
  return text;
}

}  // namespace

ExitStatus compare_command(const Options& options) {
  const auto allowed = allowed_share(options.fail_over);
  const auto before = imports::open_runs(options.input);
  const auto after = imports::open_runs(options.second_input);
  const auto pairs = compare::pair_up(before, after);
  if (pairs.empty())
    throw BadInput(say("{one} and {other} have no experiment in common.",
                       {{"one", options.input}, {"other", options.second_input}}));
  std::vector<std::string> faults;
  std::string text;
  for (const auto& [old, now] : pairs)
    text.append(text.empty() ? "" : "\n")
        .append(report_on(before[old], after[now], allowed, faults));
  if (const auto alone = before.size() + after.size() - 2 * pairs.size(); alone > 0)
    text += fmt::format("\nRuns with no match in the other file: {}.\n", alone);
  for (int old = 0; allowed && old < std::ssize(before); ++old) {
    if (before[old].end.status == Status::done &&
        std::ranges::count(pairs, old, &std::pair<int, int>::first) == 0)
      faults.push_back(
          fmt::format("run {} of A, {}, is missing from B", old + 1, before[old].start.experiment));
  }
  print(printable(text));
  for (const auto& fault : faults) complain(fault + ".");
  return faults.empty() ? exit_done : exit_failed;
}

}  // namespace warpscope::cli
