#include "engine/experiments/devices/report.hpp"

#include "engine/base/errors.hpp"
#include "engine/health/pairs.hpp"
#include "engine/health/surroundings.hpp"

namespace warpscope::experiments::devices {
namespace {

Chart connections_map(Context& context) {
  const auto& gpus = context.gpus();
  auto kinds = health::empty_pairs(gpus.size());
  std::vector<int> numbers;
  for (std::size_t from = 0; from < gpus.size(); ++from) {
    numbers.push_back(gpus[from].index);
    for (std::size_t to = 0; to < gpus.size(); ++to) {
      const auto route = health::route_between(context.hardware(), gpus[from], gpus[to]);
      const bool is_known_route =
          route.kind != health::Connection::same_gpu && route.kind != health::Connection::unknown;
      // The closest connection gets the brightest colour.
      kinds[from][to] = {
          is_known_route ? std::optional(5.0 - static_cast<int>(route.kind)) : std::nullopt,
          route.name()};
    }
  }
  Axis scale{.label = say("Joined by"), .scale = Axis::Scale::categories, .from = -0.3, .to = 4.3};
  for (const auto kind : {health::Connection::two_nodes, health::Connection::one_node,
                          health::Connection::one_bridge, health::Connection::one_switch}) {
    scale.categories.push_back(health::Route{kind}.name());
  }
  scale.categories.push_back(verbatim("NVLink"));
  return health::pair_map("connections", say("How each pair of GPUs is connected"), say("Links"),
                          numbers, kinds, scale);
}

Note judge_response(Context& context, const Gpu& gpu,
                    const std::function<bool(Context&, const Gpu&)>& try_gpu) {
  const std::vector<Argument> number{{"gpu", gpu.index}};
  const auto skipped = [&](const Failure& why) {
    return finding(
        Severity::not_checked, say("GPU {gpu} could not be opened.", number), why.text(),
        say("Use nvidia-smi to find the process that is using it, and try again when it is free."));
  };
  Text evidence = say("Data that was copied to the GPU and back came back changed.");
  try {
    if (try_gpu(context, gpu))
      return finding(Severity::good, say("GPU {gpu} responds.", number),
                     say("Data that was copied to the GPU and back came back intact."));
  } catch (const Unavailable& why) {
    return skipped(why);
  } catch (const OutOfMemory& why) {
    return skipped(why);
  } catch (const Failure& why) {
    evidence = why.text();
  }
  return finding(Severity::error, say("GPU {gpu} does not work.", number), evidence,
                 say("Do not compute on this GPU. Look for Xid errors in the kernel log."));
}

}  // namespace

void study(Context& context, const std::function<bool(Context&, const Gpu&)>& try_gpu) {
  const auto gpus = health::with_surroundings(context.hardware(), context.gpus());
  context.send(Chart{.id = "properties",
                     .kind = Chart::Kind::table,
                     .title = say("Properties, limits and peaks"),
                     .sheet = say("GPUs"),
                     .table = health::property_table(gpus, context.hardware().survey().cuda)});
  context.send(connections_map(context));
  std::map<Severity, int> counts;
  double memory = 0;
  double multiprocessors = 0;
  Text last_evidence;
  for (double done = 0; const auto& gpu : gpus) {
    context.progress(done++ / static_cast<double>(gpus.size()),
                     say("Testing GPU {gpu}", {{"gpu", gpu.index}}));
    auto note = judge_response(context, gpu, try_gpu);
    ++counts[note.severity.value_or(Severity::good)];
    last_evidence = note.evidence;
    context.send(std::move(note));
    memory += gpu.memory_bytes;
    multiprocessors += gpu.multiprocessors;
  }
  context.send(Metric{.id = "cards", .label = say("GPUs"), .value = gpus.size(), .headline = 1});
  context.send(Metric{.id = "multiprocessors",
                      .label = say("Total multiprocessors"),
                      .value = multiprocessors,
                      .headline = 2});
  context.send(Metric{.id = "memory_bytes",
                      .label = say("Total GPU memory"),
                      .value = memory,
                      .unit = "B",
                      .headline = 3});
  const std::vector<Argument> values{
      {"good", counts[Severity::good]}, {"count", gpus.size()}, {"name", gpus[0].name}};
  if (counts[Severity::error] > 0) throw Failure(say("Only {good} of {count} GPUs work.", values));
  if (counts[Severity::good] == 0)
    throw Unavailable(say("No GPU could be opened. {why}", {{"why", last_evidence}}));
  context.set_verified();
  context.send(headline(gpus.size() == 1 ? say("There is one {name}, and it responds.", values)
                                         : say("{good} of {count} GPUs respond.", values)));
}

}  // namespace warpscope::experiments::devices
