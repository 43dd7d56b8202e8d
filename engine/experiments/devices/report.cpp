#include "engine/experiments/devices/report.hpp"

#include "engine/core/errors.hpp"
#include "engine/health/pairs.hpp"
#include "engine/health/surroundings.hpp"

namespace warpscope::experiments::devices {
namespace {

Chart connections_map(Context& context) {
  const auto& cards = context.cards();
  auto kinds = health::empty_pairs(cards.size());
  std::vector<int> numbers;
  for (std::size_t from = 0; from < cards.size(); ++from) {
    numbers.push_back(cards[from].index);
    for (std::size_t to = 0; to < cards.size(); ++to) {
      const auto route = health::route_between(context.hardware(), cards[from], cards[to]);
      const bool is_a_way =
          route.kind != health::Connection::same_card && route.kind != health::Connection::unknown;
      // The nearest is the brightest.
      kinds[from][to] = {
          is_a_way ? std::optional(5.0 - static_cast<int>(route.kind)) : std::nullopt,
          route.name()};
    }
  }
  Axis scale{.label = say("Joined by"), .scale = Axis::Scale::categories, .from = -0.3, .to = 4.3};
  for (const auto kind : {health::Connection::two_nodes, health::Connection::one_node,
                          health::Connection::one_bridge, health::Connection::one_switch}) {
    scale.categories.push_back(health::Route{kind}.name());
  }
  scale.categories.push_back(verbatim("NVLink"));
  return health::pair_map("connections", say("How each two cards are joined"), say("Links"),
                          numbers, kinds, scale);
}

Note judge_answer(Context& context, const Card& card,
                  const std::function<bool(Context&, const Card&)>& try_card) {
  const std::vector<Argument> number{{"card", card.index}};
  const auto passed_over = [&](const Failure& why) {
    return finding(Severity::not_checked, say("Card {card} could not be opened.", number),
                   why.text(),
                   say("Find what holds it with nvidia-smi, and try again when it is free."));
  };
  Text evidence = say("Data that was sent to it came back changed.");
  try {
    if (try_card(context, card))
      return finding(Severity::good, say("Card {card} answers.", number),
                     say("Data that was sent to it came back whole."));
  } catch (const Unavailable& why) {
    return passed_over(why);
  } catch (const OutOfMemory& why) {
    return passed_over(why);
  } catch (const Failure& why) {
    evidence = why.text();
  }
  return finding(Severity::error, say("Card {card} does not work.", number), evidence,
                 say("Do not compute on it. Look for Xid errors in the kernel log."));
}

}  // namespace

void study(Context& context, const std::function<bool(Context&, const Card&)>& try_card) {
  const auto cards = health::with_surroundings(context.hardware(), context.cards());
  context.send(Chart{.id = "properties",
                     .kind = Chart::Kind::table,
                     .title = say("Properties, limits and peaks"),
                     .sheet = say("Cards"),
                     .table = health::property_table(cards, context.hardware().survey().cuda)});
  context.send(connections_map(context));
  std::map<Severity, int> counts;
  double memory = 0;
  double multiprocessors = 0;
  Text last_evidence;
  for (double done = 0; const auto& card : cards) {
    context.progress(done++ / static_cast<double>(cards.size()),
                     say("Trying card {card}", {{"card", card.index}}));
    auto note = judge_answer(context, card, try_card);
    ++counts[note.severity.value_or(Severity::good)];
    last_evidence = note.evidence;
    context.send(std::move(note));
    memory += card.memory_bytes;
    multiprocessors += card.multiprocessors;
  }
  context.send(Metric{.id = "cards", .label = say("Cards"), .value = cards.size(), .headline = 1});
  context.send(Metric{.id = "multiprocessors",
                      .label = say("Multiprocessors in all"),
                      .value = multiprocessors,
                      .headline = 2});
  context.send(Metric{.id = "memory_bytes",
                      .label = say("Memory in all"),
                      .value = memory,
                      .unit = "B",
                      .headline = 3});
  const std::vector<Argument> values{
      {"good", counts[Severity::good]}, {"count", cards.size()}, {"name", cards[0].name}};
  if (counts[Severity::error] > 0) throw Failure(say("Only {good} of {count} cards work.", values));
  if (counts[Severity::good] == 0)
    throw Unavailable(say("No card could be opened. {why}", {{"why", last_evidence}}));
  context.set_verified();
  context.send(headline(cards.size() == 1 ? say("One {name}, which answers.", values)
                                          : say("{good} of {count} cards answer.", values)));
}

}  // namespace warpscope::experiments::devices
