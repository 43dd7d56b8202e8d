#include "engine/imports/tools.hpp"

#include <algorithm>
#include <numeric>

namespace warpscope::imports {

Run imported_run(const std::string& experiment, const std::string& tool,
                 const std::vector<std::string>& gpu_names) {
  Run run{{.experiment = experiment,
           .origin = Origin::imported,
           .label = tool,
           .program_version = WARPSCOPE_VERSION}};
  run.start.machine.device = gpu_names.empty() ? "GPU" : describe_gpus(gpu_names);
  run.end.status = Status::done;
  return run;
}

void add_runs(std::vector<Run>& all, std::vector<Run> runs, const Line* cut,
              const std::string& file_name) {
  const auto warned = std::max<std::size_t>(runs.size(), 1);
  std::ranges::move(runs, std::back_inserter(all));
  if (!cut) return;
  if (all.empty())
    refuse(
        file_name, *cut,
        say("{file}, line {line}: the output is cut off in its first result, which begins here."));
  for (auto& run : std::span(all).last(warned)) {
    run.apply(Note{Note::Kind::warning,
                   say("The output is cut off in the result that begins on line {line}, so that "
                       "result was left out.",
                       {{"line", std::to_string(cut->number)}})});
  }
}

Metric imported_rate(std::string id, Text label, double gbps, int place) {
  return {.id = std::move(id),
          .label = std::move(label),
          .value = gbps,
          .unit = "GB/s",
          .lower_is_better = false,
          .headline = place};
}

health::PairMatrix pairs_of(const NumberGrid& grid, double factor, bool by_receiver) {
  auto matrix = health::empty_pairs(grid.size());
  for (std::size_t from = 0; from < grid.size(); ++from) {
    for (std::size_t to = 0; to < grid.size(); ++to) {
      const auto value = by_receiver ? grid[to].at(from) : grid[from].at(to);
      if (value) matrix[from][to].value = factor * *value;
      if (!value && from != to) matrix[from][to].label = say("no access");
    }
  }
  return matrix;
}

std::vector<int> gpu_numbers(std::size_t count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

}  // namespace warpscope::imports
