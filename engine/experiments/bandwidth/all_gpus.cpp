#include "engine/experiments/bandwidth/all_gpus.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "engine/base/errors.hpp"
#include "engine/experiments/bandwidth/placement.hpp"
#include "engine/experiments/bandwidth/sweep.hpp"
#include "engine/health/link_findings.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::experiments::bandwidth {
namespace {

constexpr double clearly_slower = 0.75;

struct Member {
  int place = 0;
  health::LinkEvidence evidence;
  std::array<Samples, 2> alone;  // GB/s up and down
  std::array<Samples, 2> together;

  int index() const { return evidence.gpu.index; }
  double share_kept(std::size_t method) const {
    return together.at(method).median / alone.at(method).median;
  }
};

class AllGpus {
 public:
  AllGpus(Context& context, HostLinks& links, std::size_t bytes)
      : context_(context), links_(links), bytes_(static_cast<double>(bytes)) {}

  void study() {
    send_charts();
    for (int place = 0; place < std::ssize(context_.gpus()); ++place) admit(place);
    for (auto& member : members_) time_gpu(member);
    for (auto& member : members_) {
      member.evidence.after = health::Snapshot::of(context_.hardware(), member.evidence.gpu);
      for (auto& note : health::link_findings(member.evidence)) context_.send(std::move(note));
    }
    if (!members_.empty()) conclude();
    if (!broken_.empty())
      throw Failure(say("Wrong data or a fault on these cards, so they have no speed: {cards}.",
                        {{"cards", listed(broken_)}}));
    if (members_.empty()) throw Unavailable(say("No card could be used."));
  }

 private:
  void admit(int place) {
    const auto& gpu = context_.gpus()[place];
    const std::vector<Argument> number{{"card", gpu.index}};
    context_.progress(0.3 * place / static_cast<double>(context_.gpus().size()),
                      say("Checking card {card}", number));
    const auto pass_over = [&](const Failure& why) {
      context_.send(
          finding(Severity::not_checked, say("Card {card} was not checked.", number), why.text(),
                  say("Find what holds it with nvidia-smi, and try again when it is free.")));
    };
    Member member{place, {gpu, health::Snapshot::of(context_.hardware(), gpu)}};
    try {
      const Placement placement(context_, gpu);
      links_.open(place);
      for (const bool is_upload : {true, false})
        verify(context_, named(links_.copy(place, is_upload, {}), gpu.index));
      links_.while_loaded(
          place, [&] { member.evidence.loaded = health::Snapshot::of(context_.hardware(), gpu); });
      members_.push_back(std::move(member));
    } catch (const Cancelled&) {
      throw;
    } catch (const Unavailable& why) {
      pass_over(why);
    } catch (const OutOfMemory& why) {
      pass_over(why);
    } catch (const BadInput&) {
      throw;
    } catch (const Failure& why) {
      broken_.push_back(gpu.index);
      context_.send(finding(
          Severity::error,
          say("Copies between the host and card {card} fail or arrive wrong.", number), why.text(),
          say("Do not compute on it. Reseat the card and its riser, and look for Xid errors in the "
              "kernel log.")));
    }
  }

  static Variant named(Variant variant, int gpu) {
    variant.name = "card " + std::to_string(gpu);
    return variant;
  }

  std::vector<Samples> rates_of(const Member& member,
                                const std::vector<std::pair<bool, std::vector<int>>>& copies,
                                double progress) const {
    std::vector<Variant> variants;
    variants.reserve(copies.size());
    for (const auto& [is_upload, beside] : copies)
      variants.push_back(named(links_.copy(member.place, is_upload, beside), member.index()));
    auto rates = measure(context_, variants,
                         {.seconds = 0.075 * static_cast<double>(copies.size()),
                          .progress_from = progress,
                          .progress_to = progress,
                          .stage = say("Timing card {card}", {{"card", member.index()}})});
    for (auto& rate : rates) rate = rate.as_bandwidth(bytes_);
    return rates;
  }

  void time_gpu(Member& member) {
    std::vector<int> others;
    for (const auto& other : members_) {
      if (&other != &member) others.push_back(other.place);
    }
    std::vector<std::pair<bool, std::vector<int>>> copies{{true, {}}, {false, {}}};
    if (!others.empty()) copies.insert(copies.end(), {{true, others}, {false, others}});
    const auto rates = rates_of(
        member, copies, 0.3 + 0.5 * member.place / static_cast<double>(context_.gpus().size()));
    member.alone = {rates[0], rates[1]};
    member.together = {rates[rates.size() - 2], rates.back()};
    if (bytes_ >= link_filling_bytes)
      std::tie(member.evidence.upload_gbps, member.evidence.download_gbps) =
          std::tie(rates[0].median, rates[1].median);
    send_charts();
  }

  void send_charts() const {
    for (const std::size_t method : {0, 1}) {
      std::vector<Bar> bars;
      for (const auto& member : members_) {
        if (member.alone[0].values.empty()) continue;
        const auto is_twin = [&](const Member& other) { return other.index() == member.index(); };
        const auto name =
            std::ranges::count_if(members_, is_twin) > 1
                ? say("Card {card}, worker {n}", {{"card", member.index()}, {"n", member.place}})
                : say("Card {card}", {{"card", member.index()}});
        bars.push_back({name, method == 0 ? Role::upload : Role::download,
                        member.alone.at(method).at(0), say("alone")});
        if (members_.size() > 1)
          bars.push_back(
              {name, Role::baseline, member.together.at(method).at(0), say("all at once")});
      }
      context_.send(bars_chart(
          method == 0 ? "uploads" : "downloads",
          method == 0 ? say("Uploads from pinned memory") : say("Downloads to pinned memory"),
          say("Cards"), 0, {.label = say("Bandwidth"), .unit = "GB/s"}, bars));
    }
  }

  // GPUs that slow each other down in twos share a link. That needs no view of the machine, which
  // a virtual one does not give.
  std::vector<std::vector<const Member*>> groups_among(
      const std::vector<const Member*>& slowed) const {
    std::vector<std::vector<const Member*>> groups;
    for (const auto* member : slowed) {
      const std::size_t method = member->share_kept(0) < member->share_kept(1) ? 0 : 1;
      const auto group = std::ranges::find_if(groups, [&](const auto& known) {
        const auto rates =
            rates_of(*member, {{method == 0, {}}, {method == 0, {known.front()->place}}}, 0.9);
        return rates[1].median < clearly_slower * rates[0].median;
      });
      (group == groups.end() ? groups.emplace_back() : *group).push_back(member);
    }
    return groups;
  }

  static std::string root_port_of(const Member& member) {
    const auto& devices = member.evidence.loaded.path.devices;
    return devices.size() < 2 ? "" : devices.front().address;
  }

  // Returns how many groups share an uplink.
  int judge_sharing() const {
    std::vector<const Member*> slowed;
    for (const auto& member : members_) {
      if (std::min(member.share_kept(0), member.share_kept(1)) < clearly_slower)
        slowed.push_back(&member);
    }
    if (slowed.empty()) {
      context_.send(finding(
          Severity::good, say("The cards keep their speed when all copy at once."),
          say("Each keeps at least three quarters of its speed alone, in both directions.")));
    }
    int shared = 0;
    std::vector<int> loners;
    for (const auto& group : groups_among(slowed)) {
      if (group.size() == 1) {
        loners.push_back(group.front()->index());
        continue;
      }
      ++shared;
      std::vector<int> gpus;
      std::set<std::string> ports;
      for (const auto* member : group) {
        gpus.push_back(member->index());
        ports.insert(root_port_of(*member));
      }
      const std::vector<Argument> values{{"cards", listed(gpus)}, {"port", *ports.begin()}};
      context_.send(finding(
          Severity::info,
          ports.size() == 1 ? say("Cards {cards} share an uplink.", values)
                            : say("Cards {cards} share a way to the host's memory.", values),
          ports.size() > 1 ? say("They slow each other down in twos, though they are under "
                                 "different root ports.")
          : ports.begin()->empty()
              ? say("They slow each other down in twos. The ports above them are hidden.")
              : say("They slow each other down in twos, and are all under the root port {port}.",
                    values),
          say("That may be the machine's design. Spread jobs that copy much over cards that do not "
              "share.")));
    }
    if (!loners.empty()) {
      context_.send(
          finding(Severity::info,
                  say("Cards {cards} slow down when all copy at once, but share no uplink.",
                      {{"cards", listed(loners)}}),
                  say("No one other card slows them, so the host's memory is likely the limit."),
                  say("See that all memory channels are filled.")));
    }
    return shared;
  }

  void conclude() const {
    std::array<double, 2> totals{};
    double total_alone = 0;
    for (const auto& member : members_) {
      totals = {totals[0] + member.together[0].median, totals[1] + member.together[1].median};
      total_alone += member.alone[0].median;
    }
    const auto slowest = [&](std::size_t method) {
      return std::ranges::min_element(
                 members_, {}, [method](const Member& one) { return one.alone.at(method).median; })
          ->alone.at(method);
    };
    context_.send(slowest(0).as_metric("h2d_gbps", say("Slowest upload, alone"), "GB/s", 1));
    context_.send(slowest(1).as_metric("d2h_gbps", say("Slowest download, alone"), "GB/s", 2));
    if (members_.size() == 1) {
      return context_.send(
          headline(say("Card {card} uploads at {up} and downloads at {down}. There is no other "
                       "card to copy beside it.",
                       {{"card", members_[0].index()},
                        {"up", totals[0], "GB/s"},
                        {"down", totals[1], "GB/s"}})));
    }
    context_.send(Metric{.id = "h2d_total_gbps",
                         .label = say("All uploads at once, summed"),
                         .value = totals[0],
                         .unit = "GB/s",
                         .lower_is_better = false,
                         .headline = 3});
    context_.send(Metric{.id = "d2h_total_gbps",
                         .label = say("All downloads at once, summed"),
                         .value = totals[1],
                         .unit = "GB/s",
                         .lower_is_better = false,
                         .headline = 4});
    const int shared = judge_sharing();
    const std::vector<Argument> values{{"count", members_.size()},
                                       {"total", totals[0], "GB/s"},
                                       {"share", std::round(100 * totals[0] / total_alone), "%"}};
    context_.send(headline(
        shared > 0 ? say("{count} cards upload {total} together, {share} of their speeds alone: "
                         "some share an uplink.",
                         values)
                   : say("{count} cards upload {total} together, {share} of their speeds alone.",
                         values)));
  }

  Context& context_;
  HostLinks& links_;
  double bytes_;
  std::vector<Member> members_;
  std::vector<int> broken_;
};

}  // namespace

void study_all_gpus(Context& context, HostLinks& links, std::size_t bytes) {
  AllGpus(context, links, bytes).study();
}

}  // namespace warpscope::experiments::bandwidth
