#include "engine/experiments/overlap/report.hpp"

#include <algorithm>

namespace warpscope::experiments::overlap {
namespace {

constexpr Way pageable_way{Way::Kind::pageable};
constexpr Way serial_way{Way::Kind::pinned};
constexpr Way both_copies_way{Way::Kind::both_copies};

Axis whole_time_axis() {
  return {.label = say("Upload, kernel and download"), .unit = "ms", .from = 0};
}

Text verdict(int streams, const Samples& pageable, const Samples& serial,
             const Samples& overlapped) {
  const std::vector<Argument> values{{"k", streams},
                                     {"gain", serial.median / overlapped.median, "×"},
                                     {"loss", overlapped.median / serial.median, "×"},
                                     {"pinning", pageable.median / serial.median, "×"}};
  if (streams == 1) {
    return say(
        "One stream overlaps nothing. Pinned memory alone gives {pinning} the speed of "
        "pageable.",
        values);
  }
  if (overlapped.spread.high < serial.spread.low) {
    return say(
        "{k} streams are {gain} as fast as one, on top of the {pinning} from pinning the "
        "memory.",
        values);
  }
  if (overlapped.spread.low > serial.spread.high) {
    return say(
        "{k} streams take {loss} as long as one: the extra calls cost more than overlap "
        "saves.",
        values);
  }
  return say("{k} streams are no faster than one, to within the noise.", values);
}

}  // namespace

std::string Way::name() const {
  if (kind != Kind::pinned) return kind == Kind::pageable ? "pageable" : "both copies";
  return std::to_string(streams) + (order == Order::depth ? " depth first" : " breadth first");
}

Report::Report(Context& context)
    : context_(context),
      streams_(context.integer("streams")),
      order_(context.word("order") == "depth" ? Order::depth : Order::breadth),
      stream_counts_{1, 2, 4, 8, 16, 32, 64},
      ways_{pageable_way, serial_way, both_copies_way} {
  const auto place = std::ranges::lower_bound(stream_counts_, streams_);
  if (*place != streams_) stream_counts_.insert(place, streams_);
  for (const int count : stream_counts_) {
    if (count == 1) continue;
    ways_.push_back(pinned(count, Order::depth));
    ways_.push_back(pinned(count, Order::breadth));
  }
}

// With one stream the two orders are the same calls.
Way Report::pinned(int streams, Order order) {
  return streams == 1 ? serial_way : Way{Way::Kind::pinned, streams, order};
}

const Samples& Report::time_of(const Way& way, const std::vector<Samples>& times) const {
  return times.at(std::ranges::find(ways_, way) - ways_.begin());
}

std::vector<Metric> Report::figures() const {
  return {{.id = "pageable_ms", .label = say("One stream, pageable"), .headline = 1},
          {.id = "serial_ms", .label = say("One stream, pinned"), .headline = 2},
          {.id = "overlapped_ms",
           .label = streams_ == 1 ? say("1 stream") : say("{k} streams", {{"k", streams_}}),
           .headline = 3},
          {.id = "speedup", .label = say("Speed-up from overlap"), .headline = 4}};
}

// With no times yet, this and the next are empty charts.
Chart Report::against_streams(const std::vector<Samples>& times) const {
  Chart chart{
      .id = "streams",
      .title = say("Time against stream count"),
      .row = 1,
      .x = {.label = say("Streams"),
            .scale = Axis::Scale::log,
            .ticks = {1, 2, 4, 8, 16, 32, 64},
            .from = 1,
            .to = 64},
      .y = {.label = say("Time"), .unit = "ms", .from = 0},
      .binding = Binding{.marker = "streams", .marker_at = static_cast<double>(streams_)},
      .series = {{"depth", say("depth first"), Role::first},
                 {"breadth", say("breadth first"), Role::second, Series::Style::dashed_and_dots}}};
  if (times.empty()) return chart;
  for (const int count : stream_counts_) {
    chart.series[0].points.push_back(time_of(pinned(count, Order::depth), times).at(count));
    chart.series[1].points.push_back(time_of(pinned(count, Order::breadth), times).at(count));
  }
  chart.marks["limit"] = {{.shape = Mark::Shape::horizontal,
                           .y = time_of(both_copies_way, times).median,
                           .label = say("the link's limit: both copies at once")}};
  return chart;
}

Chart Report::side_by_side(const std::vector<Samples>& times) const {
  const std::vector<Argument> count{{"k", streams_}};
  Chart chart{.id = "ways",
              .kind = Chart::Kind::bars,
              .title = say("Where the gain comes from"),
              .row = 1,
              .x = {.label = say("Way"),
                    .scale = Axis::Scale::categories,
                    .categories = {say("Pageable"), say("Pinned"), say("{k}, depth first", count),
                                   say("{k}, breadth first", count)}},
              .y = whole_time_axis(),
              .series = {{"one-stream", say("one stream"), Role::baseline},
                         {"depth", say("depth first"), Role::first},
                         {"breadth", say("breadth first"), Role::second}}};
  if (times.empty()) return chart;
  chart.series[0].points = {time_of(pageable_way, times).at(0), time_of(serial_way, times).at(1)};
  chart.series[1].points = {time_of(pinned(streams_, Order::depth), times).at(2)};
  chart.series[2].points = {time_of(pinned(streams_, Order::breadth), times).at(3)};
  return chart;
}

void Report::announce() const {
  context_.send(timeline_chart({}));
  context_.send(against_streams({}));
  context_.send(side_by_side({}));
  for (const auto& figure : figures()) context_.send(figure);
}

void Report::draw(const std::vector<Samples>& times) const {
  context_.send(against_streams(times));
  context_.send(side_by_side(times));
  context_.send(Marks{
      "timeline", "limit", {{.x = time_of(serial_way, times).median, .label = say("one stream")}}});
}

void Report::conclude(const std::vector<Samples>& times) const {
  const auto& pageable = time_of(pageable_way, times);
  const auto& serial = time_of(serial_way, times);
  const auto& overlapped = time_of(chosen(), times);
  auto metrics = figures();
  for (auto figure = metrics.begin(); const auto* time : {&pageable, &serial, &overlapped}) {
    context_.send(time->as_metric(figure->id, figure->label, "ms", figure->headline));
    ++figure;
  }
  auto& speedup = metrics.back();
  speedup.value = serial.median / overlapped.median;
  speedup.unit = "×";
  speedup.lower_is_better = false;
  context_.send(speedup);
  context_.send(time_of(both_copies_way, times)
                    .as_metric("both_copies_ms", say("Both copies at once, no kernel"), "ms"));
  context_.send(headline(verdict(streams_, pageable, serial, overlapped)));
}

Chart timeline_chart(std::vector<Span> spans) {
  Chart chart{.id = "timeline",
              .kind = Chart::Kind::timeline,
              .title = say("Timeline of one traced run"),
              .x = {.label = say("Time"), .unit = "ms", .from = 0},
              .y = {.scale = Axis::Scale::categories},
              .spans = std::move(spans)};
  for (auto& span : chart.spans) {
    span.lane = span.stream;
    while (std::ssize(chart.y.categories) <= span.lane) {
      chart.y.categories.push_back(say("Stream {n}", {{"n", chart.y.categories.size()}}));
    }
  }
  return chart;
}

}  // namespace warpscope::experiments::overlap
