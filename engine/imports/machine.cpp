#include "engine/imports/machine.hpp"

#include <algorithm>

#include "engine/health/verdict.hpp"
#include "engine/imports/quoted_rates.hpp"

namespace warpscope::imports {
namespace {

bool has_speeds(const ListedGpu& gpu) {
  const auto& own = gpu.speeds;
  return std::max({own.upload, own.download, own.within, own.with_peers}) > 0;
}

bool has_pcie_speeds(const ListedGpu& gpu) {
  return (gpu.speeds.upload > 0 || gpu.speeds.download > 0) &&
         find_gpu_model(gpu.name).value_or(GpuModel()).has_pcie();
}

// Of the axes that list GPUs, as "To GPU" does.
void renumber_axis(Axis& axis, const std::vector<int>& numbers) {
  if (!axis.label.pattern.ends_with("GPU") || axis.categories.size() != numbers.size()) return;
  std::ranges::transform(numbers, axis.categories.begin(),
                         [](int number) { return verbatim(std::to_string(number)); });
}

class MachineJudge {
 public:
  explicit MachineJudge(std::vector<ToolOutput> outputs) : outputs_(std::move(outputs)) {
    for (auto& output : outputs_) {
      if (output.numbers_by_bus) (output.routes.empty() ? query_ : topology_) = &output;
    }
    for (auto& output : outputs_) {
      if (!output.numbers_by_bus) use_numbers_of_smi(output);
    }
    for (const auto& output : outputs_) {
      if (!output.collective && !strangers_.contains(&output)) learn_gpus(output);
    }
    for (const auto& output : outputs_) {
      if (output.collective) learn_model_of_ranks(output);
    }
  }

  std::vector<Run> judge() && {
    judge_gpus();
    for (auto& output : outputs_) {
      const auto gpus = known(output);
      judge_pairs(output, gpus);
      if (output.collective && output.run.end.status == Status::done)
        output.run.notes.push_back(health::judge_collective(gpus, *output.collective));
      if (&output == topology_) judge_topology(output, gpus);
      draw_quoted_rates(output, gpus);
      if (output.run.start.machine.device == "GPU" && !gpus.empty() && !gpus[0].name.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(gpus, std::back_inserter(names), &health::KnownGpu::name);
        output.run.start.machine.device = describe_gpus(names);
      }
    }
    return runs();
  }

 private:
  // nvidia-smi counts in the order of the bus. CUDA counts the fastest first, and may see only
  // some. Empty if the GPUs cannot be matched.
  std::vector<int> numbers_of_smi(const ToolOutput& output) const {
    const auto& gpus = output.gpus;
    const auto& listed_gpus = (query_ ? query_ : topology_)->gpus;
    std::set<std::optional<long>> buses;
    for (const auto& gpu : gpus) buses.insert(gpu.bus);
    const bool has_buses = buses.size() == gpus.size() && !buses.contains(std::nullopt);
    std::vector<int> numbers;
    for (const auto& gpu : gpus) {
      const auto same = std::ranges::find(listed_gpus, gpu.bus, &ListedGpu::bus);
      if (has_buses && query_) {
        if (same == listed_gpus.end()) return {};
        numbers.push_back(same->number);
      } else if (has_buses && gpus.size() == listed_gpus.size()) {
        numbers.push_back(static_cast<int>(std::distance(buses.begin(), buses.find(gpu.bus))));
      } else {
        // Among GPUs of one model, the two orders are the same.
        auto names = models_of(query_ ? listed_gpus : gpus);
        const bool are_alike =
            std::ranges::adjacent_find(names, std::not_equal_to()) == names.end();
        const bool is_whole = gpus.size() == listed_gpus.size() || output.pairs.empty();
        if (!are_alike || !is_whole || gpu.number >= std::ssize(listed_gpus)) return {};
        numbers.push_back(gpu.number);
      }
    }
    return numbers;
  }

  void use_numbers_of_smi(ToolOutput& output) {
    if ((!query_ && !topology_) || output.gpus.empty() || output.collective) return;
    const auto numbers = numbers_of_smi(output);
    if (numbers.empty()) {
      strangers_.insert(&output);
      return output.run.apply(Note{
          Note::Kind::detail, say("The GPUs of this output could not be matched with those that "
                                  "nvidia-smi lists, so it was judged by itself.")});
    }
    if (std::ranges::equal(numbers, output.gpus, {}, {}, &ListedGpu::number)) return;
    for (std::size_t place = 0; place < numbers.size(); ++place)
      output.gpus[place].number = numbers[place];
    for (auto& chart : output.run.charts) {
      renumber_axis(chart.x, numbers);
      renumber_axis(chart.y, numbers);
    }
    for (auto& metric : output.run.metrics) {
      if (metric.label.pattern != say("{what}, GPU 0").pattern) continue;
      metric.label =
          say("{list}, {next}", {{"list", std::get<Text>(metric.label.values.at(0).value)},
                                 {"next", say("GPU {gpu}", {{"gpu", numbers[0]}})}});
    }
    output.run.apply(
        Note{Note::Kind::detail, say("The charts and warnings number the GPUs as nvidia-smi does. "
                                     "In the tool's own order they are {gpus}.",
                                     {{"gpus", listed(numbers)}})});
  }

  static void merge(const ListedGpu& gpu, ListedGpu& into) {
    into.number = gpu.number;
    if (into.name.empty()) into.name = gpu.name;
    if (gpu.link) into.link = gpu.link;
    into.has_mig |= gpu.has_mig;
    using Speeds = health::GpuSpeeds;
    for (const auto speed :
         {&Speeds::upload, &Speeds::download, &Speeds::within, &Speeds::with_peers})
      into.speeds.*speed = std::max(into.speeds.*speed, gpu.speeds.*speed);
  }

  void learn_gpus(const ToolOutput& output) {
    // After nvidia-smi -q -i 3, the one GPU that it lists is not the topology's first.
    if (&output == query_ && topology_ && topology_->gpus.size() != output.gpus.size())
      strangers_.insert(topology_);
    for (auto gpu : output.gpus) {
      if (may_be_cached(output)) gpu.speeds.within = 0;
      merge(gpu, gpus_[gpu.number]);
    }
  }

  // Ranks are not numbered as GPUs are, so this needs one rank on each, and all of one model.
  void learn_model_of_ranks(const ToolOutput& output) {
    const auto names = models_of(output.gpus);
    if (output.collective.value_or(health::Collective()).hosts != 1 ||
        names.size() != gpus_.size() ||
        std::ranges::adjacent_find(names, std::not_equal_to()) != names.end())
      return;
    for (auto& [number, gpu] : gpus_) {
      if (gpu.name.empty()) gpu.name = names.front();
    }
  }

  // The copies of bandwidthTest can fit in the L2 cache, so other tools' cannot be set against
  // them.
  bool may_be_cached(const ToolOutput& output) const {
    return output.run.start.label == "bandwidthTest" &&
           std::ranges::any_of(outputs_, [](const ToolOutput& other) {
             return other.run.start.label != "bandwidthTest" &&
                    std::ranges::any_of(other.gpus,
                                        [](const ListedGpu& gpu) { return gpu.speeds.within > 0; });
           });
  }

  static health::KnownGpu as_known(const ListedGpu& gpu) {
    return {.number = gpu.number, .name = gpu.name, .link = gpu.link, .has_mig = gpu.has_mig};
  }

  std::vector<health::KnownGpu> known(const ToolOutput& output) const {
    const bool is_apart = output.collective || strangers_.contains(&output);
    std::vector<health::KnownGpu> all;
    all.reserve(output.gpus.size());
    for (const auto& gpu : output.gpus)
      all.push_back(as_known(is_apart ? gpu : gpus_.at(gpu.number)));
    return all;
  }

  // Each finding goes to the first of these outputs that measured such a speed of its GPU.
  static void judge_speeds(const std::vector<ListedGpu>& listed_gpus,
                           const std::vector<ToolOutput*>& outputs) {
    std::vector<health::KnownGpu> gpus;
    std::vector<health::GpuSpeeds> speeds;
    for (const auto& gpu : listed_gpus) {
      gpus.push_back(as_known(gpu));
      speeds.push_back(gpu.speeds);
    }
    for (auto& note : health::speed_findings(gpus, speeds)) {
      const int number = health::subjects_of(note).at(0).first;
      const auto measured = [&](const ToolOutput* output) {
        return std::ranges::any_of(output->gpus, [&](const ListedGpu& gpu) {
          return gpu.number == number && has_speeds(gpu);
        });
      };
      auto holders = outputs;
      std::ranges::stable_partition(holders,
                                    [](const ToolOutput* one) { return one->pairs.empty(); });
      (*std::ranges::find_if(holders, measured))->run.notes.push_back(std::move(note));
    }
  }

  void judge_gpus() {
    std::vector<ToolOutput*> matched;
    ToolOutput* measuring = nullptr;
    for (auto& output : outputs_) {
      if (strangers_.contains(&output)) {
        judge_speeds(output.gpus, {&output});
      } else {
        matched.push_back(&output);
        if (may_be_cached(output) && !output.gpus.empty())
          judge_speeds({{.number = output.gpus[0].number,
                         .name = output.gpus[0].name,
                         .speeds = {.within = output.gpus[0].speeds.within}}},
                       {&output});
      }
      if (!measuring && (std::ranges::any_of(output.gpus, has_speeds) || !output.pairs.empty()))
        measuring = &output;
    }
    std::vector<ListedGpu> gpus;
    gpus.reserve(gpus_.size());
    for (const auto& [number, gpu] : gpus_) gpus.push_back(gpu);
    judge_speeds(gpus, matched);
    if (!measuring) return;
    auto& run = measuring->run;
    if (auto unknown = health::note_unknown_models(known(*measuring)))
      run.apply(std::move(*unknown));
    if (!query_ && std::ranges::any_of(gpus, has_pcie_speeds))
      run.apply(finding(Severity::not_checked,
                        say("The PCIe generation and width of the GPUs were not checked."),
                        say("This tool does not print the state of the link."),
                        say("Paste the output of nvidia-smi -q with this one.")));
  }

  health::Routes routes_of(const ToolOutput& output) const {
    health::Routes routes;
    if (!topology_ || strangers_.contains(&output) || strangers_.contains(topology_)) return routes;
    for (const auto& from : output.gpus) {
      auto& row = routes.emplace_back();
      for (const auto& to : output.gpus)
        row.push_back(topology_->routes.at(from.number).at(to.number));
    }
    return routes;
  }

  void judge_pairs(ToolOutput& output, const std::vector<health::KnownGpu>& gpus) const {
    const auto settings = [](int, int) {
      return say("The tool does not print the IOMMU, ACS or BAR1 settings.");
    };
    const auto routes = output.pairs.empty() ? health::Routes() : routes_of(output);
    std::vector<Note> all;
    for (const auto& speeds : output.pairs) {
      auto findings = health::pair_findings(gpus, routes, speeds, settings);
      // The first test stands for the pairs. The others add only what is wrong.
      if (&speeds != &output.pairs.front()) std::erase_if(findings, std::not_fn(&Note::warns));
      if (std::ranges::any_of(findings, &Note::warns))
        std::erase_if(all, [](const Note& note) { return note.severity == Severity::good; });
      std::ranges::move(findings, std::back_inserter(all));
    }
    std::ranges::move(all, std::back_inserter(output.run.notes));
  }

  void judge_topology(ToolOutput& output, const std::vector<health::KnownGpu>& gpus) const {
    if (auto note = health::judge_nvlink_counts(gpus, output.routes))
      output.run.apply(std::move(*note));
    if (outputs_.size() == 1)
      output.run.apply(
          finding(Severity::not_checked, say("No link's state or speed was checked."),
                  say("The topology says only how the GPUs are joined."),
                  say("Paste the output of nvidia-smi -q and of nvbandwidth with this one.")));
  }

  std::vector<Run> runs() {
    std::vector<Run> all;
    all.reserve(outputs_.size());
    for (auto& output : outputs_) all.push_back(std::move(output.run));
    health::fold_symptoms(all);
    for (auto& run : all) {
      auto findings = health::one_per_cause(run.findings());
      std::erase_if(run.notes, [](const Note& note) { return note.severity.has_value(); });
      std::ranges::move(findings, std::back_inserter(run.notes));
    }
    // A single run needs no page of its own for the verdict.
    const auto verdict = health::verdict_on(health::causes_in(all));
    all.front().apply(all.size() == 1
                          ? headline(sentences({verdict, all.front().sentence()}))
                          : Note{Note::Kind::detail,
                                 say("All the outputs of this machine together: {verdict}",
                                     {{"verdict", verdict}}),
                                 "verdict"});
    return all;
  }

  std::vector<ToolOutput> outputs_;
  const ToolOutput* query_ = nullptr;
  const ToolOutput* topology_ = nullptr;
  std::set<const ToolOutput*> strangers_;  // whose GPUs could not be matched with the others
  std::map<int, ListedGpu> gpus_;          // all that the others say of each
};

}  // namespace

std::vector<Run> judged_together(std::vector<ToolOutput> outputs) {
  return MachineJudge(std::move(outputs)).judge();
}

}  // namespace warpscope::imports
