#include "engine/experiments/errors/report.hpp"

#include <fmt/format.h>

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::errors {
namespace {

enum class Fate : std::uint8_t { untouched_padding, written, overrun, missed };

Fate fate_of(const std::vector<int>& buffer, int index, int count) {
  if (index < count) return buffer[index] == index ? Fate::written : Fate::missed;
  return buffer[index] == -1 ? Fate::untouched_padding : Fate::overrun;
}

Cell cell_of(const std::optional<Code>& code) {
  if (!code) return "";
  if (code->number == 0) return say("no error");
  return fmt::format("{} ({})", code->name, code->number);
}

// The first error reported: by the call, the launch or the synchronisation.
std::optional<Code> error_of(const Outcome& outcome) {
  for (const auto& code : {outcome.call, outcome.launch, std::optional(outcome.synchronise)}) {
    if (code && code->number != 0) return code;
  }
  return std::nullopt;
}

Text how_to_see(const Outcome& outcome) {
  const auto error = error_of(outcome);
  if (!error && outcome.wrong_elements == 0)
    return say("It did no harm this time. With other sizes, or on another machine, it will.");
  if (!error) {
    return say(
        "No call reports an error, yet {count} elements are wrong. Check the result, or run "
        "compute-sanitizer.",
        {{"count", outcome.wrong_elements}});
  }
  const std::vector<Argument> words{{"code", error->name}, {"meaning", error->meaning}};
  if (outcome.call && outcome.call->number != 0)
    return say("The call returns {code}: {meaning}. Check what every call returns.", words);
  if (outcome.launch && outcome.launch->number != 0)
    return say(
        "The launch is refused with {code}: {meaning}. Call cudaGetLastError() after every launch.",
        words);
  return say("The next synchronisation returns {code}: {meaning}. Check what it returns.", words);
}

}  // namespace

int count_wrong(const std::vector<int>& buffer, int count) {
  int wrong = 0;
  for (int index = 0; index < std::ssize(buffer); ++index)
    wrong += fate_of(buffer, index, count) >= Fate::overrun;
  return wrong;
}

Chart buffer_map(std::string id, Text title, const std::vector<int>& buffer, int count) {
  constexpr int columns = 32;
  const auto size = static_cast<int>(buffer.size());
  auto cells = course::empty_grid((size + columns - 1) / columns, columns);
  for (int index = 0; index < size; ++index)
    cells.cells[index] = static_cast<float>(fate_of(buffer, index, count));
  auto rows = course::counting_axis(say("Index"), cells.rows);
  for (int row = 0; row < cells.rows; ++row) rows.categories[row] = {std::to_string(row * columns)};
  return {.id = std::move(id),
          .kind = Chart::Kind::heatmap,
          .title = std::move(title),
          .row = 1,
          .x = course::counting_axis(say("Index within the row"), columns),
          .y = rows,
          .colour = {.label = say("Element"),
                     .scale = Axis::Scale::categories,
                     .categories = {say("Padding"), say("Written"), say("Overrun"), say("Missed")}},
          .grid = cells};
}

void send_outcomes(Context& context, const std::vector<Outcome>& outcomes) {
  Table table{{say("Mistake"), say("The call"), say("The launch"), say("Synchronise")}};
  int reported = 0;
  int silent = 0;
  for (const auto& outcome : outcomes) {
    table.rows.push_back({outcome.mistake, cell_of(outcome.call), cell_of(outcome.launch),
                          cell_of(outcome.synchronise)});
    context.send(finding(Severity::info, outcome.mistake, how_to_see(outcome), outcome.fix));
    const auto error = error_of(outcome);
    context.send(
        course::metric(outcome.id + "_code", outcome.mistake, error ? error->number : 0, ""));
    reported += error.has_value();
    silent += !error && outcome.wrong_elements > 0;
  }
  context.send(Chart{.id = "codes",
                     .kind = Chart::Kind::table,
                     .title = say("What CUDA returned, and where"),
                     .table = table});
  context.send(
      headline(say("Of {all} deliberate mistakes, CUDA reported {reported}, and {silent} silently "
                   "gave a wrong result. Every fix then worked.",
                   {{"all", outcomes.size()}, {"reported", reported}, {"silent", silent}})));
}

}  // namespace warpscope::experiments::errors
