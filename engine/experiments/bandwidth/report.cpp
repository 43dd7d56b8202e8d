#include "engine/experiments/bandwidth/report.hpp"

#include <cmath>

namespace warpscope::experiments::bandwidth {
namespace {

// In the order of CardCopy.
std::vector<Metric> figures() {
  return {{.id = "h2d_gbps", .label = say("Upload, pinned"), .headline = 1},
          {.id = "d2h_gbps", .label = say("Download, pinned"), .headline = 2},
          {.id = "h2d_pageable_gbps", .label = say("Upload, pageable"), .headline = 3},
          {.id = "d2h_pageable_gbps", .label = say("Download, pageable")},
          {.id = "d2d_gbps", .label = say("Within the card"), .headline = 4}};
}

Mark link_limit(const Link& link) {
  return {.shape = Mark::Shape::horizontal,
          .y = link.raw_gbps(),
          .label = say("raw rate of PCIe {generation} x{lanes}, {rate}",
                       {{"generation", link.generation},
                        {"lanes", link.lanes},
                        {"rate", link.raw_gbps(), "GB/s"}}),
          .origin = Origin::modelled};
}

Chart limits_of_card(Chart chart, const Card& card, std::size_t largest) {
  // Every byte is read and then written, and here counts once.
  const double limit = card.memory_pin_gbps / 2;
  if (limit > 0) {
    chart.marks["limits"].push_back(
        {.shape = Mark::Shape::horizontal,
         .y = limit,
         .label = say("half the memory's pin rate, {rate}", {{"rate", limit, "GB/s"}}),
         .origin = Origin::modelled});
  }
  if (card.l2_bytes > 0 && card.l2_bytes <= static_cast<double>(largest)) {
    chart.marks["limits"].push_back(
        {.x = card.l2_bytes, .label = say("L2 cache, {size}", {{"size", card.l2_bytes, "B"}})});
  }
  chart.row = 1;
  return chart;
}

}  // namespace

std::vector<Copy> card_copies() {
  constexpr auto dashed = Series::Style::dashed_and_dots;
  return {{"link", {"upload-pinned", say("upload, pinned"), Role::upload}},
          {"link", {"download-pinned", say("download, pinned"), Role::download}},
          {"link", {"upload-pageable", say("upload, pageable"), Role::upload, dashed}},
          {"link", {"download-pageable", say("download, pageable"), Role::download, dashed}},
          {"card", {"within-card", say("copy within the card"), Role::kernel}}};
}

void announce(Context& context, std::size_t largest, const std::vector<Copy>& copies,
              std::optional<Link> link) {
  auto across = sweep_chart("link", say("Across the link, one way at a time"), largest, copies);
  if (link) {
    across.marks["limits"] = {link_limit(*link)};
  } else {
    context.note(Note::Kind::warning,
                 say("The driver does not report the link, so its limit is not drawn."));
  }
  context.send(across);
  context.send(limits_of_card(
      sweep_chart("card", say("Within the card, bytes counted once"), largest, copies),
      context.card(), largest));
  for (const auto& figure : figures()) context.send(figure);
}

void conclude(Context& context, std::size_t largest, const std::vector<Samples>& rates,
              std::optional<Link> link) {
  for (auto rate = rates.begin(); const auto& figure : figures()) {
    context.send(rate++->as_metric(figure.id, figure.label, "GB/s", figure.headline));
  }
  const double upload = rates[pinned_upload].median;
  std::vector<Argument> values{{"size", largest, "B"},
                               {"rate", upload, "GB/s"},
                               {"gain", upload / rates[pageable_upload].median, "×"}};
  if (!link) {
    context.send(headline(say(
        "Pinned memory uploads {size} at {rate}, {gain} the speed of pageable memory.", values)));
    return;
  }
  values.emplace_back("share", std::round(100 * upload / link->raw_gbps()), "%");
  context.send(
      headline(say("Pinned memory uploads {size} at {rate}: {share} of the link's raw "
                   "rate, and {gain} the speed of pageable memory.",
                   values)));
}

}  // namespace warpscope::experiments::bandwidth
