#include "app/cli/printing.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "engine/core/errors.hpp"
#include "engine/core/numbers.hpp"
#include "engine/core/save_file.hpp"

namespace warpscope::cli {
namespace {

// File names and their contents must not be able to steer the terminal.
std::string printable(std::string_view text) {
  std::string clean(text);
  std::ranges::replace_if(
      clean, [](unsigned char letter) { return letter < ' ' && letter != '\n'; }, '?');
  return clean;
}

std::string line_for(const Metric& metric) {
  auto line = fmt::format("  {:<33} {:<21} {}", in_english(metric.label), metric.id,
                          in_english(metric.text()));
  if (metric.spread) {
    line +=
        fmt::format("  (middle half {} to {})", format_quantity(metric.spread->low, metric.unit),
                    format_quantity(metric.spread->high, metric.unit));
  }
  if (metric.origin) line += fmt::format("  ({})", in_english(describe_origin(*metric.origin)));
  return line + '\n';
}

}  // namespace

std::string summary_of(const Run& run, const Description& description) {
  auto text = fmt::format("{}: {}\n  {}", in_english(description.title),
                          in_english(describe_origin(run, true)), description.id);
  for (const auto& parameter : description.parameters) {
    const auto value = run.start.parameters.find(parameter.name);
    if (value == run.start.parameters.end()) continue;
    text += fmt::format(", {} {}", parameter.name, parameter.format(value->second));
  }
  text += "\n\n";
  if (!run.sentence().empty()) text += in_english(run.sentence()) + "\n\n";
  for (const auto& metric : run.metrics) {
    if (metric.value) text += line_for(metric);
  }
  for (const auto& note : run.notes) {
    if (note.kind == Note::Kind::headline) continue;
    text += fmt::format("\n{}{}", note.kind == Note::Kind::warning ? "Warning: " : "",
                        in_english(note.text));
  }
  return printable(trimmed(text)) + '\n';
}

std::string list_of(const std::vector<Description>& experiments) {
  std::string text;
  for (const auto& experiment : experiments) {
    text += fmt::format("{:<14}{}\n{:<14}{}:", experiment.id, in_english(experiment.summary), "",
                        experiment.runs_on_cpu ? "GPU or CPU" : "GPU");
    for (const auto& parameter : experiment.parameters) text += " --" + parameter.name;
    text += '\n';
  }
  return text;
}

std::string list_of(const Survey& survey) {
  if (survey.cards.empty()) return in_english(survey.why_none) + '\n';
  std::string text;
  for (const auto& card : survey.cards) {
    text += fmt::format(
        "{}  {}, at {}\n   compute capability {}, {} multiprocessors, {} copy engines\n"
        "   {} of memory with a pin rate of {}, {} of L2 cache\n",
        card.index, card.name, card.pci_bus_id, card.compute_capability, card.multiprocessors,
        card.copy_engines, format_quantity(card.memory_bytes, "B"),
        format_quantity(card.memory_pin_gbps, "GB/s"), format_quantity(card.l2_bytes, "B"));
  }
  return text + fmt::format("The driver supports CUDA {}.\n", survey.cuda);
}

void print(std::string_view text) {
  if (write_all(STDOUT_FILENO, text)) return;
  throw Failure(say("Cannot write to standard output: {cause}.", {{"cause", last_system_error()}}));
}

void complain(std::string_view message) {
  write_all(STDERR_FILENO, fmt::format("warpscope-cli: {}\n", printable(message)));
}

void show_progress(const Progress& progress) {
  if (!isatty(STDERR_FILENO)) return;
  const auto line =
      fmt::format("{:3.0f}% {}", 100 * progress.fraction, printable(in_english(progress.stage)));
  write_all(STDERR_FILENO, "\r\033[K" + (progress.stage.empty() ? "" : line));
}

}  // namespace warpscope::cli
