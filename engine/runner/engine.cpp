#include "engine/runner/engine.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <malloc.h>

#include <set>

#include "engine/core/errors.hpp"
#include "engine/core/host.hpp"
#include "engine/core/input_file.hpp"
#include "engine/core/run.hpp"
#include "engine/runner/child_engine.hpp"
#include "engine/spamm/parallel.hpp"

namespace warpscope {
namespace {

End end_for_current_exception() {
  try {
    throw;
  } catch (const Cancelled& error) {
    return {Status::cancelled, error.text()};
  } catch (const spamm::Stopped&) {
    return {Status::cancelled, Cancelled().text()};
  } catch (const Unavailable& error) {
    return {Status::skipped, error.text()};
  } catch (const BadInput& error) {
    return {Status::failed, error.text(), false, true};
  } catch (const Failure& error) {
    return {Status::failed, error.text()};
  } catch (const std::bad_alloc&) {
    return {Status::failed, say("This size does not fit: the host ran out of memory."), false,
            true};
  } catch (const std::exception& error) {
    return {Status::failed, say("Internal error: {cause}.", {{"cause", error.what()}})};
  }
}

void note_cards(const std::vector<Card>& cards, Machine& machine) {
  std::vector<std::string> models;
  for (const auto& card : cards) {
    // A card that is named twice is still one card.
    if (std::ranges::count(machine.cards, card.index) == 0) models.push_back(card.name);
    machine.cards.push_back(card.index);
  }
  machine.device = describe_cards(models);
}

// Paths leave the values at once, so that no result holds one, even of a file that cannot be read.
Values with_file_names(const Description& description, Values values) {
  for (auto& [name, value] : values) {
    const auto& parameter = *description.parameter(name);
    if (!parameter.is_file()) continue;
    auto file = base_name(std::get<std::string>(value));
    value = parameter.kind == Parameter::Kind::input_file ? Value(FileStamp{file}) : Value(file);
  }
  return values;
}

// Each gets its size and checksum.
void stamp_inputs(const Settings& settings, const Channel& channel, Start& start) {
  for (auto& [name, value] : start.parameters) {
    const auto* file = std::get_if<FileStamp>(&value);
    if (!file) continue;
    value = stamp_of(settings.at(name), [&](double share) {
      if (channel.stop.stop_requested()) throw Cancelled();
      channel.send(start);
      channel.send(Progress{0.02 * share, say("Reading {file}", {{"file", file->name}})});
    });
  }
}

}  // namespace

Engine::Engine(std::vector<Experiment> experiments, std::unique_ptr<Hardware> hardware,
               std::vector<std::string> serve_command)
    : experiments_(std::move(experiments)),
      hardware_(std::move(hardware)),
      serve_command_(std::move(serve_command)) {}

std::vector<Description> Engine::descriptions() const {
  std::vector<Description> all;
  all.reserve(experiments_.size());
  for (const auto& experiment : experiments_) all.push_back(experiment.description);
  return all;
}

const Experiment& Engine::find(const std::string& id) const {
  std::vector<std::string> known;
  for (const auto& experiment : experiments_) {
    if (experiment.description.id == id) return experiment;
    known.push_back(experiment.description.id);
  }
  throw BadInput(say("There is no experiment \"{id}\". There are: {known}.",
                     {{"id", id}, {"known", listed(known)}}));
}

const Survey& Engine::survey() {
  if (!survey_) survey_ = hardware_->survey();
  return *survey_;
}

std::vector<Card> Engine::choose_cards(const Request& request) {
  if (!request.card) return {};
  const auto& present = survey().cards;
  if (present.empty()) throw Unavailable(survey().why_none);
  auto indices = request.more_cards;
  indices.insert(indices.begin(), *request.card);
  std::vector<Card> cards;
  for (const int index : indices) {
    if (index < 0 || index >= std::ssize(present)) {
      throw BadInput(say("There is no card {index}. The last is card {last}.",
                         {{"index", index}, {"last", present.size() - 1}}));
    }
    cards.push_back(present[index]);
  }
  return cards;
}

void Engine::run(const Request& request, const Channel& channel) {
  Start start{
      .experiment = request.experiment,
      .machine = {request.card ? "GPU" : "CPU", host::processor_name(), host::thread_count()},
      .label = host::expand_marks(request.label),
      .date = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))),
      .program_version = WARPSCOPE_VERSION};
  bool started = false;
  bool has_findings = false;  // and so a verdict of its own on the card
  Channel watched = channel;
  watched.send = [&](Record record) {
    started = true;
    const auto* note = std::get_if<Note>(&record);
    has_findings |= note && note->severity;
    channel.send(std::move(record));
  };
  End end{.status = Status::done};
  try {
    end.verified = execute(request, watched, start);
    if (request.mode == Request::Mode::full && !has_findings)
      warn_of_other_processes(start.machine, channel);
  } catch (...) {
    end = end_for_current_exception();
    if (end.status == Status::failed) cache_.reset();
  }
  if (!started) channel.send(start);
  channel.send(end);
  // Each thread's heap would keep what it once needed, which adds up over many runs.
  if (request.mode == Request::Mode::full) malloc_trim(0);
}

// A card that is shared runs each process in turn. The answers stay right, but the times do not.
void Engine::warn_of_other_processes(const Machine& machine, const Channel& channel) {
  for (const int index : std::set(machine.cards.begin(), machine.cards.end())) {
    if (hardware_->readings(survey().cards.at(index)).processes <= 1) continue;
    channel.send(Note{Note::Kind::warning,
                      say("Another process uses card {card}, so these times may be far off. Find "
                          "it with nvidia-smi.",
                          {{"card", index}})});
  }
}

bool Engine::execute(const Request& request, const Channel& channel, Start& start) {
  const auto& experiment = find(request.experiment);
  const auto& description = experiment.description;
  start.title = description.title;
  start.parameters =
      with_file_names(description, resolve(description.parameters, request.settings));
  if (description.is_model) {
    start.origin = Origin::modelled;
    start.machine = {"none"};
  }
  const auto cards = description.is_model ? std::vector<Card>() : choose_cards(request);
  if (!cards.empty()) {
    note_cards(cards, start.machine);
    start.machine.cuda = survey().cuda;
  }
  protect_inputs(description, request.settings);
  stamp_inputs(request.settings, channel, start);
  const auto function = !cards.empty() ? experiment.run_on_gpu : experiment.run_on_cpu;
  if (!function) {
    throw Unavailable(survey().cards.empty() ? survey().why_none
                                             : say("This experiment needs a GPU."));
  }
  channel.send(start);
  if (const std::tuple owner{request.experiment, request.card, request.more_cards};
      owner != cache_owner_) {
    cache_.reset();
    cache_owner_ = owner;
  }
  if (!cards.empty() && !description.takes_all_cards(start.parameters))
    hardware_->select(cards.front().index);

  Context context(experiment, request, start, cards,
                  {*hardware_, cache_, [this] { return start_child_engine(serve_command_); }},
                  channel);
  if (request.mode == Request::Mode::view) {
    context.draw_view();
  } else {
    function(context);
  }
  return context.verified();
}

}  // namespace warpscope
