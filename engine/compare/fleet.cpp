#include "engine/compare/fleet.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/compare/fleet_parts.hpp"
#include "engine/compare/fleet_speeds.hpp"
#include "engine/compare/work.hpp"
#include "engine/health/causes.hpp"
#include "engine/health/verdict.hpp"

namespace warpscope::compare {
namespace {

constexpr std::size_t most_speed_charts = 8;

std::vector<Note> own_findings(const Node& node) {
  auto findings = health::causes_in(node.runs);
  for (const auto& run : node.runs) {
    if (has_wrong_answer(run))
      findings.push_back(
          finding(Severity::warning,
                  say("{id} did not give the right answer.", {{"id", run.start.experiment}}),
                  run.end.reason, say("Open that file.")));
  }
  std::erase_if(findings, [](const Note& note) { return note.severity < Severity::not_checked; });
  return findings;
}

struct Slowness {
  const Measure* measure;
  const Reading* reading;

  Text text() const {
    const std::vector<Argument> values{{"metric", measure->title},
                                       {"gpu", reading->gpu.value_or(0)},
                                       {"value", reading->point.y, measure->unit},
                                       {"share", std::round(100 * reading->share), "%"}};
    return reading->gpu ? say("GPU {gpu} is slow beside the others: {value}, which is {share} of "
                              "the usual speed ({metric}).",
                              values)
                        : say("It is slow beside the others: {value}, which is {share} of the "
                              "usual speed ({metric}).",
                              values);
  }
};

// The worst reading of each slow GPU of a machine, the worst first. A figure of a whole run counts
// only if none of its GPUs explains it.
std::vector<Slowness> slowness_of(const std::string& name, const std::vector<Measure>& measures) {
  std::vector<Slowness> all;
  for (const auto& measure : measures) {
    for (const auto& reading : measure.readings) {
      if (reading.is_slow && reading.file == name) all.push_back({&measure, &reading});
    }
  }
  std::ranges::stable_sort(all, {}, [](const Slowness& one) {
    return std::pair(!one.reading->gpu, one.reading->share);
  });
  std::set<std::optional<int>> seen;
  std::vector<Slowness> worst;
  for (const auto& one : all) {
    if ((one.reading->gpu || worst.empty()) && seen.insert(one.reading->gpu).second)
      worst.push_back(one);
  }
  return worst;
}

void add_slow_findings(Member& member, const std::vector<Measure>& measures) {
  std::set<const Note*> told;
  std::vector<Note> unexplained;
  for (const auto& slow : slowness_of(member.name, measures)) {
    const auto cause = std::ranges::find_if(member.findings, [&](const Note& note) {
      return health::can_slow(note, slow.reading->gpu);
    });
    if (cause != member.findings.end()) {
      if (told.insert(&*cause).second) health::add_symptom(*cause, slow.text());
      continue;
    }
    unexplained.push_back(finding(
        Severity::warning, slow.text(),
        say("The usual value for that model in these results is {usual}.",
            {{"usual", slow.reading->usual, slow.measure->unit}}),
        say("Run it again while that machine is idle, and read the findings on its own page.")));
  }
  for (auto& note : health::one_per_cause(unexplained)) {
    note.id = id_of_comparing;
    member.findings.push_back(std::move(note));
  }
}

// What several machines have in common is one finding.
struct SharedFinding {
  Note note;
  std::vector<std::string> names;

  Text text() const {
    constexpr std::size_t most_named = 4;
    const auto first = listed(std::vector(
        names.begin(), names.begin() + static_cast<long>(std::min(names.size(), most_named))));
    return say("{run}: {series}",
               {{"run", names.size() <= most_named
                            ? verbatim(first)
                            : say("{list} and {count} more",
                                  {{"list", first}, {"count", names.size() - most_named}})},
                {"series", note.text}});
  }
};

// The worst first, and then those that the fewest machines have.
std::vector<SharedFinding> shared_findings(const std::vector<Member>& members) {
  std::vector<SharedFinding> all;
  std::map<std::string, std::size_t> places;
  for (const auto& member : members) {
    for (const auto& note : member.findings) {
      const auto place = places.try_emplace(in_english(note.text), all.size()).first->second;
      if (place == all.size()) all.push_back({note});
      auto& names = all[place].names;
      if (names.empty() || names.back() != member.name) names.push_back(member.name);
    }
  }
  std::ranges::stable_sort(all, {}, [](const SharedFinding& one) {
    return std::pair(one.names.size(), health::trouble_of(one.note));
  });
  std::ranges::stable_sort(all, std::greater(),
                           [](const SharedFinding& one) { return one.note.severity; });
  return all;
}

// Empty if no machine has a problem.
Text sentence_on_problems(const std::vector<SharedFinding>& findings, std::size_t count) {
  const SharedFinding* worst_of_some = nullptr;
  Text of_all;
  std::set<std::string> odd;
  for (const auto& one : findings) {
    if (!one.note.warns()) break;
    if (one.names.size() < count) {
      odd.insert(one.names.begin(), one.names.end());
      if (!worst_of_some) worst_of_some = &one;
    } else if (of_all.empty()) {
      of_all = say("All {count} results share a problem. {finding}",
                   {{"count", count}, {"finding", one.note.text}});
    }
  }
  if (!worst_of_some) return of_all;
  return sentences(
      {odd.size() == 1
           ? say("Of these {count} results, {name} is the odd one. {finding}",
                 {{"count", count}, {"name", *odd.begin()}, {"finding", worst_of_some->note.text}})
           : say("{odd} of these {count} results have problems. The worst is in {finding}",
                 {{"odd", odd.size()}, {"count", count}, {"finding", worst_of_some->text()}}),
       of_all});
}

Text sentence_with_none_slow(const std::vector<Measure>& measures, std::size_t files) {
  std::set<std::string> compared;
  for (const auto& measure : measures) {
    for (const auto& reading : measure.readings) {
      if (reading.is_compared) compared.insert(reading.file);
    }
  }
  const std::vector<Argument> values{{"count", files}, {"compared", compared.size()}};
  return measures.empty() ? say("These {count} results have no speed in common to compare.", values)
         : compared.empty()
             ? say("These {count} results come from different models, so none is judged.", values)
         : compared.size() < files
             ? say("Only {compared} of these {count} results could be judged, and of those none is "
                   "slow for its model.",
                   values)
             : say("Of these {count} results, none is slow for its model.", values);
}

Chart table_of_members(const std::vector<Member>& members) {
  Table table{
      {say("Label or file"), say("Device"), verbatim("CUDA"), say("Date"), say("Findings")}};
  for (const auto& [name, node, findings] : members) {
    const auto& start = node->runs.front().start;
    table.rows.push_back(
        {name, start.machine.device, start.machine.cuda, start.date,
         Quantity{static_cast<double>(std::ranges::count_if(findings, &Note::warns))}});
  }
  return {.id = "machines",
          .kind = Chart::Kind::table,
          .title = say("Files"),
          .sheet = say("Files"),
          .table = std::move(table)};
}

// Otherwise they are labelled runs of any experiments.
bool are_machines(const std::vector<Node>& nodes) {
  return std::ranges::all_of(nodes, [](const Node& node) {
    return node.runs.front().start.experiment == "devices" || is_import(node.runs.front());
  });
}

Run empty_fleet_page(const std::vector<Node>& nodes) {
  Run page{.start = {.experiment = "fleet",
                     .title = are_machines(nodes) ? say("The fleet") : say("Labelled runs"),
                     .machine = {models_in(nodes)}},
           .end = {.status = Status::done, .verified = true}};
  std::set<std::string> tools;
  for (const auto& node : nodes) {
    for (const auto& run : node.runs) {
      page.end.verified &= run.end.verified || run.end.status == Status::skipped;
      if (is_import(run)) page.start.origin = Origin::imported;
      tools.insert(is_import(run) ? run.start.source() : "Warpscope");
    }
  }
  if (page.start.origin == Origin::imported)
    page.start.tool = listed(std::vector(tools.begin(), tools.end()));
  return page;
}

bool has_member(const std::vector<Run>& runs) {
  return std::ranges::any_of(runs, [](const Run& run) {
    return is_import(run) || (run.start.origin == Origin::measured &&
                              (!run.start.label.empty() || run.start.experiment == "devices"));
  });
}

}  // namespace

bool is_from_comparing(const Note& note) { return note.id.starts_with(id_of_comparing); }

std::optional<Run> fleet_of(const std::vector<Node>& files) {
  const auto is_pasted = [](const Node& file) { return std::ranges::all_of(file.runs, is_import); };
  if (!std::ranges::all_of(files, has_member, &Node::runs) ||
      (files.size() == 1 && !is_pasted(files[0])))
    return std::nullopt;
  const auto nodes = machines_in(files);
  if (nodes.size() < 2) return std::nullopt;
  std::vector<Member> members;
  for (const auto& name : names_of_nodes(nodes)) {
    const auto& node = nodes[members.size()];
    members.push_back({name, &node, own_findings(node)});
  }
  const auto measures = judged_measures(members);
  for (auto& member : members) add_slow_findings(member, measures);
  add_missing_gpus(members);
  add_missing_nvlinks(members);

  auto page = empty_fleet_page(nodes);
  for (const auto& measure : measures) {
    if (page.charts.size() < most_speed_charts)
      page.charts.push_back(chart_of(measure, static_cast<int>(page.charts.size())));
  }
  page.charts.push_back(table_of_members(members));
  const auto findings = shared_findings(members);
  for (const auto& one : findings) {
    auto& note = page.notes.emplace_back(one.note);
    note.text = one.text();
    note.id = is_from_comparing(note) ? note.id + "-" + std::to_string(page.notes.size()) : "";
  }
  auto sentence = sentence_on_problems(findings, members.size());
  if (sentence.empty())
    sentence = sentences({!are_machines(nodes) ? Text()
                          : findings.empty()
                              ? say("No fault was found.")
                              : say("No fault was found, but not everything could be checked."),
                          sentence_with_none_slow(measures, members.size())});
  page.notes.push_back(headline(sentence));
  page.notes.push_back(
      {Note::Kind::detail, page.start.origin == Origin::imported
                               ? say("An imported speed counts as slow below 70% of the usual one "
                                     "for its model: the median, or the better of the middle two.")
                               : say("A GPU or CPU counts as slow if the whole middle half of its "
                                     "samples (the interquartile "
                                     "range) is below 80% of the usual speed for its model: the "
                                     "median, or the better of the "
                                     "middle two. The device menu lists each file's own runs.")});
  if (measures.size() > most_speed_charts)
    page.notes.push_back(
        {Note::Kind::detail, say("{count} speeds were judged, and {shown} of them are drawn.",
                                 {{"count", measures.size()}, {"shown", most_speed_charts}})});
  return page;
}

std::optional<Run> verdict_of(const std::vector<Node>& files) {
  if (auto fleet = fleet_of(files)) return fleet;
  if (files.size() != 1 || files[0].runs.size() < 2) return std::nullopt;
  const auto& runs = files[0].runs;
  const bool is_of_machine = is_import(runs[0]) || runs[0].start.experiment == "devices";
  if (!is_of_machine || !std::ranges::all_of(runs, health::is_check)) return std::nullopt;
  return health::verdict_page(runs);
}

}  // namespace warpscope::compare
