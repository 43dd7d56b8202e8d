#include "engine/compare/fleet_parts.hpp"

#include <algorithm>

#include "engine/base/numbers.hpp"
#include "engine/health/causes.hpp"
#include "engine/health/topology.hpp"

namespace warpscope::compare {
namespace {

// 0 if its runs do not say. A job may use only some, so the ranks of NCCL are no count.
double gpus_of(const Node& node) {
  for (const auto& run : node.runs) {
    if (const auto* cards = run.metric("cards")) return cards->value.value_or(0);
    const auto& device = run.start.machine.device;
    if (is_import(run) && run.start.experiment != "nccl" && !has_mixed_gpus(run) &&
        device.find(" × ") != std::string::npos)
      return parse_number(device.substr(0, device.find(' '))).value_or(0);
  }
  return 0;
}

// 0 with no topology, and with no model to go by.
double nvlinks_of(const Node& node) {
  for (const auto& run : node.runs) {
    if (const auto* links = run.metric("nvlinks"); links && run.start.machine.device != "GPU")
      return links->value.value_or(0);
  }
  return 0;
}

// The median among the machines of the same model, or the greater of the middle two.
double usual_count(const Node& node, const std::vector<Member>& members,
                   double (*count_of)(const Node&)) {
  const auto model = model_of(node.runs.front());
  std::vector<double> counts;
  for (const auto& member : members) {
    if (model_of(member.node->runs.front()) == model) counts.push_back(count_of(*member.node));
  }
  std::ranges::sort(counts);
  return counts[counts.size() / 2];
}

void add_warning(Member& member, Text text, Text evidence, Text next_step) {
  auto note =
      finding(Severity::warning, std::move(text), std::move(evidence), std::move(next_step));
  note.id = id_of_comparing;
  member.findings.push_back(std::move(note));
}

}  // namespace

// A GPU that has fallen off the bus leaves no other trace.
void add_missing_gpus(std::vector<Member>& members) {
  for (auto& member : members) {
    const double own = gpus_of(*member.node);
    const double usual = usual_count(*member.node, members, gpus_of);
    // Half as many or fewer is another kind of machine.
    if (own >= usual || 2 * own <= usual) continue;
    add_warning(member,
                say("It has only {own} GPUs, where the others have {usual}.",
                    {{"own", own}, {"usual", usual}}),
                say("A GPU that has fallen off the bus is not listed at all."),
                say("Look at nvidia-smi and CUDA_VISIBLE_DEVICES there, and for Xid errors "
                    "in the kernel log."));
  }
}

void add_missing_nvlinks(std::vector<Member>& members) {
  for (auto& member : members) {
    const auto& node = *member.node;
    const double own = nvlinks_of(node);
    if (own == 0) continue;
    const double usual = usual_count(node, members, nvlinks_of);
    const bool is_named = std::ranges::count(member.findings, health::Trouble::missing_nvlinks,
                                             health::trouble_of) > 0;
    // A board of four shares its links among the pairs.
    if (own >= usual || is_named || gpus_of(node) != usual_count(node, members, gpus_of)) continue;
    add_warning(member,
                say("Its pairs have only {own} NVLinks, where the others' have {usual}.",
                    {{"own", own}, {"usual", usual}}),
                say("The machines have as many GPUs, of the same model."), health::nvlink_remedy());
  }
}

}  // namespace warpscope::compare
