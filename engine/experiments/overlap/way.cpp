#include "engine/experiments/overlap/way.hpp"

#include <algorithm>
#include <array>

namespace warpscope::experiments::overlap {

std::string Way::name() const {
  const std::array names{"upload", "kernel", "download", "pageable", "", "both copies"};
  if (kind != Kind::streams) return names.at(static_cast<std::size_t>(kind));
  return std::to_string(streams) + (order == Order::depth ? " depth first" : " breadth first") +
         (is_graph ? ", as a graph" : "");
}

Way chosen_way(const Context& context, std::size_t count) {
  auto way = Way{.count = count}.in_streams(context.integer("streams"),
                                            schedule::order_named(context.word("order")));
  way.mistake = schedule::mistake_named(context.word("mistake"));
  way.is_pageable = way.mistake == Mistake::pageable || context.word("memory") == "pageable";
  way.is_graph = context.has("graph") && context.is_on("graph");
  return way;
}

schedule::Model calibrated_model(const Way& way, const Times& times, std::size_t inputs,
                                 int copy_engines) {
  using Kind = Way::Kind;
  const auto time_of = [&](Kind part) { return times.at(way.only(part)).median; };
  schedule::Model model{.streams = static_cast<int>(std::min<std::size_t>(way.streams, way.count)),
                        .order = way.order,
                        .copy_engines = std::clamp(copy_engines, 1, 2),
                        .upload_ms = time_of(Kind::upload),
                        .kernel_ms = time_of(Kind::kernel),
                        .download_ms = time_of(Kind::download),
                        .mistake = way.mistake};
  const double one_way_rates =
      static_cast<double>(inputs) / model.upload_ms + 1 / model.download_ms;
  const double two_way_rates = 2 / time_of(Kind::both_copies);
  model.duplex_slowdown = std::max(1.0, one_way_rates / two_way_rates);
  if (way.is_pageable) {
    const double slower = std::max(
        1.0, (time_of(Kind::blocking) - model.kernel_ms) / (model.upload_ms + model.download_ms));
    model.upload_ms *= slower;
    model.download_ms *= slower;
    if (way.mistake == Mistake::none) model.mistake = Mistake::pageable;
  }
  return model;
}

}  // namespace warpscope::experiments::overlap
