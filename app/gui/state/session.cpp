#include "app/gui/state/session.hpp"

#include <QCoreApplication>
#include <QFileInfo>
#include <utility>

#include "app/gui/text/translation.hpp"
#include "engine/base/errors.hpp"

namespace warpscope::gui {
namespace {

constexpr int frame_milliseconds = 12;
constexpr std::size_t replay_frames = 30;

std::string chart_touched_by(const Record& record) {
  if (const auto* chart = std::get_if<Chart>(&record)) return chart->id;
  if (const auto* points = std::get_if<Points>(&record)) return points->chart;
  if (const auto* marks = std::get_if<Marks>(&record)) return marks->chart;
  if (const auto* zoom = std::get_if<Zoom>(&record)) return zoom->chart;
  return "";
}

}  // namespace

Session::Session(std::vector<std::string> engine_command, Recordings recordings, QObject* parent)
    : QObject(parent),
      recordings_(std::move(recordings)),
      hosts_(std::move(engine_command), [this] {
        QMetaObject::invokeMethod(
            this,
            [this] {
              // A preview is drawn only when whole, so its records need not wait for a frame.
              if (!frame_.isActive() || is_preview_) drain();
            },
            Qt::QueuedConnection);
      }) {
  frame_.setSingleShot(true);
  frame_.setInterval(frame_milliseconds);
  connect(&frame_, &QTimer::timeout, this, &Session::drain);
  connect(&hosts_, &Hosts::changed, this, &Session::activity_changed);
}

Source Session::source() const {
  const Source all{Source::Kind::gpu, Source::all_gpus};
  const Source gpu{Source::Kind::gpu, preferred_gpu_};
  if (page_->source) return *page_->source == all && !can_use(all) ? gpu : *page_->source;
  if (takes_all_gpus() && gpu_count() > 1) return all;
  const Source cpu{Source::Kind::cpu};
  const Source recorded{Source::Kind::recordings};
  if (can_use(gpu)) return gpu;
  const bool prefers_cpu =
      survey() && can_use(cpu) && (description()->at_home_on_cpu || !can_use(recorded));
  return prefers_cpu ? cpu : recorded;
}

bool Session::suits(Source source) const {
  switch (source.kind) {
    case Source::Kind::gpu:
      return description() && !description()->is_model &&
             (source.index != Source::all_gpus || description()->shares_gpus || takes_all_gpus());
    case Source::Kind::cpu:
      return description() && description()->runs_on_cpu;
    case Source::Kind::recordings:
      return description() && recordings().covers(page_id_);
    default:
      return true;
  }
}

bool Session::takes_all_gpus() const {
  return description() &&
         description()->takes_all_gpus(resolve(description()->parameters, page_->settings));
}

Values Session::values() const {
  if (!source().is_live() && (can_use(source()) || !description()))
    return picture().run.start.parameters;
  auto values = resolve(description()->parameters, page_->settings);
  // A default may have shrunk to fit the GPU.
  for (const auto& [name, value] : picture().run.start.parameters) {
    const auto* parameter = description()->parameter(name);
    if (picture().live && parameter &&
        (parameter->kind == Parameter::Kind::bytes ||
         parameter->kind == Parameter::Kind::integer) &&
        !page_->outdated && awaited_ == 0 && !page_->settings.contains(name) &&
        values.contains(name)) {
      values[name] = value;
    }
  }
  return values;
}

void Session::open_page(const std::string& id) {
  if (id == page_id_) return;
  abandon_run();
  page_id_ = id;
  page_ = &pages_[id];
  if (is_current() && picture().run.end.verified) {
    emit source_changed();
    emit message({}, false);
    emit picture_changed({.everything = true});
    return;
  }
  // A GPU takes a moment to start, and the recording stands in until it has something to show.
  if (const auto* recorded = source().kind == Source::Kind::gpu ? stored_run() : nullptr;
      recorded && picture().run.charts.empty()) {
    page_->picture = {*recorded};
  }
  refresh();
}

void Session::choose(Source source) {
  abandon_run();
  if (source.kind == Source::Kind::file) {
    page_id_ = opened_.at(source.index).run.start.experiment;
    page_ = &pages_[page_id_];
  } else if (!this->source().is_live() && page_->source && description()) {
    // Go on from what the user is looking at.
    page_->settings = settings_of(description()->parameters, picture().run.start.parameters);
  }
  if (source.kind == Source::Kind::gpu) preferred_gpu_ = std::max(source.index, 0);
  if (source.kind != Source::Kind::file)
    prefers_recordings_ = source.kind == Source::Kind::recordings;
  page_->source = source;
  refresh();
}

void Session::move_to(int host, std::optional<Source> source) {
  if (host == hosts_.current_index() && source) return choose(*source);
  abandon_run();
  hosts_.select(host);
  preferred_gpu_ = 0;
  prefers_recordings_ = false;
  for (auto& [id, page] : pages_) {
    page.outdated = page.picture.live;
    if (page.source && page.source->is_live()) page.source.reset();
  }
  source&& description() ? choose(*source) : refresh();
}

void Session::show(const std::string& id, const Settings& settings, Source::Kind from) {
  if (id == page_id_ && settings == page_->settings && from == source().kind && is_current() &&
      (is_busy() || picture().run.end.verified))
    return;
  abandon_run();
  page_id_ = id;
  page_ = &pages_[id];
  page_->settings = settings;
  if (from != source().kind)
    page_->source = from == Source::Kind::gpu ? std::nullopt : std::optional(Source{from});
  page_->outdated = source().is_live();
  refresh();
}

void Session::use_recordings(std::optional<Recordings> handed_out) {
  if (!handed_out && !handed_out_) return;
  handed_out_ = std::move(handed_out);
  for (auto& [id, page] : pages_) {
    if (!page.picture.live && page.source == Source{Source::Kind::recordings})
      page = {page.settings};
  }
  if (!handed_out_) refresh();
}

void Session::announce() {
  emit catalogue_changed();
  emit source_changed();
  emit picture_changed({.everything = true});
}

void Session::refresh() {
  emit message({}, false);
  const auto* stored = source().is_live() ? nullptr : stored_run();
  if (stored) page_->picture = {*stored};
  emit source_changed();
  emit picture_changed({.everything = true});
  if (stored) show_stored(*stored);
  if (source().is_live() && !description()->waits_to_be_run) submit(Request::Mode::full);
}

// The open page has the first claim.
std::pair<const Description*, const Parameter*> Session::taker_of(const QString& path) const {
  const auto ending = QFileInfo(path).suffix().toLower().toStdString();
  std::pair<const Description*, const Parameter*> taker;
  for (const auto& experiment : experiments_) {
    const auto parameter = std::ranges::find_if(experiment.parameters, [&](const Parameter& one) {
      return one.kind == Parameter::Kind::input_file &&
             std::ranges::count(one.extensions, ending) > 0;
    });
    if (parameter != experiment.parameters.end() && (!taker.first || experiment.id == page_id_))
      taker = {&experiment, &*parameter};
  }
  return taker;
}

void Session::open_input(const QString& path) {
  const auto [experiment, parameter] = taker_of(path);
  if (!experiment) return;
  auto& page = pages_[experiment->id];
  page.settings =
      with_setting(experiment->parameters, page.settings, parameter->name, path.toStdString());
  abandon_run();
  page_id_ = experiment->id;
  page_ = &page;
  if (page.source && !page.source->is_live()) page.source.reset();
  if (survey() && !source().is_live()) page.source = {Source::Kind::cpu};
  refresh();
}

void Session::set(const Settings& changes, bool held) {
  if (!description() || source().kind == Source::Kind::file) return;
  const auto& parameters = description()->parameters;
  const auto* first = description()->parameter(changes.begin()->first);
  if (!first || ((first->view || first->is_file()) && !source().is_live())) return;
  const bool took_all_gpus = takes_all_gpus();
  try {
    for (const auto& [name, text] : changes)
      page_->settings = with_setting(parameters, page_->settings, name, text);
  } catch (const BadInput& error) {
    emit message(translated(error.text()), true);
    emit values_changed();
    return;
  }

  if (takes_all_gpus() != took_all_gpus) emit source_changed();
  if (!source().is_live()) {
    abandon_run();
    if (const auto* stored = stored_run(first->name)) {
      page_->settings = settings_of(parameters, stored->start.parameters);
      show_stored(*stored);
    }
  } else if (first->view) {
    submit(Request::Mode::view);
  } else if (first->kind == Parameter::Kind::output_file) {
    submit(Request::Mode::full);
    page_->settings.erase(first->name);  // it is written once, and not by every later run
  } else if (!runs_on_change_ || description()->waits_to_be_run ||
             (held && !description()->has_previews)) {
    page_->outdated = true;
  } else if (held && is_preview_ && awaited_ != 0) {
    preview_is_due_ = true;  // or a quick hand would cancel every preview before it is drawn
  } else {
    submit(held ? Request::Mode::preview : Request::Mode::full);
  }
  emit values_changed();
  emit activity_changed();
}

void Session::choose_cell(const std::string& chart, CellPlace cell) {
  page_->picture.run.choose_cell(chart, cell);
  emit picture_changed({.everything = true});
}

void Session::run() {
  if (source().is_live()) return submit(Request::Mode::full);
  const auto* stored = stored_run();
  if (!stored) return;
  abandon_run();
  std::ranges::move(unfold(*stored), std::back_inserter(replay_));
  replay_pace_ = replay_.size() / replay_frames + 1;
  drain();
}

void Session::stop() {
  const bool was_replaying = !replay_.empty();
  abandon_run();
  if (const auto* stored = was_replaying ? stored_run() : nullptr) show_stored(*stored);
  emit picture_changed({.everything = true});
}

void Session::abandon_run() {
  const bool was_running = awaited_ != 0;
  if (was_running) {
    hosts_.stop();
    if (incoming_is_shown_) page_->picture.run.end = {Status::cancelled, Cancelled().text()};
    page_->outdated |= !incoming_is_shown_;
  }
  awaited_ = awaited_view_ = 0;
  is_preview_ = preview_is_due_ = incoming_is_shown_ = false;
  incoming_ = {};
  replay_.clear();
  emit activity_changed();
  if (was_running) emit run_ended({.end = {Status::cancelled, Cancelled().text()}});
}

void Session::submit(Request::Mode mode) {
  Request request{
      .experiment = page_id_, .settings = page_->settings, .mode = mode, .is_watched = true};
  if (const auto from = source(); from.kind == Source::Kind::gpu) {
    request.gpu = std::max(from.index, 0);
    const auto count = gpu_count();
    for (int gpu = 1; from.index == Source::all_gpus && gpu < std::max(count, 2); ++gpu)
      request.more_gpus.push_back(gpu % count);
  }
  const int id = hosts_.submit(std::move(request), description());
  if (mode == Request::Mode::view) {
    awaited_view_ = id;
    return;
  }
  if (incoming_is_shown_) page_->picture.run.end = {Status::cancelled, Cancelled().text()};
  awaited_ = id;
  page_->ran_on = source();
  is_preview_ = mode == Request::Mode::preview;
  preview_is_due_ = incoming_is_shown_ = page_->outdated = false;
  incoming_ = {};
  emit message({}, false);
  emit activity_changed();
}

const Run* Session::stored_run(const std::string& moved) const {
  if (source().kind == Source::Kind::file) return &opened_.at(source().index).run;
  if (!description()) return nullptr;
  return recordings().nearest(page_id_, resolve(description()->parameters, page_->settings), moved);
}

void Session::show_stored(const Run& run) {
  page_->picture = {};  // first, as a trace may be large
  page_->picture.run = run;
  page_->outdated = false;
  emit picture_changed({.everything = true});
  emit message(run.end.status == Status::done ? QString() : translated(run.end.reason),
               run.end.status == Status::failed);
}

// Once a frame for as long as records come, and not at all when they do not.
void Session::drain() {
  const bool had_page = !page_id_.empty();
  const auto before = source();
  auto mail = hosts_.take_mail();
  if (mail.empty() && replay_.empty()) return;
  frame_.start();
  for (auto& letter : mail) {
    if (auto* report = std::get_if<Report>(&letter)) receive(std::move(*report));
    if (auto* catalogue = std::get_if<Catalogue>(&letter); catalogue && experiments_.empty()) {
      experiments_ = std::move(catalogue->experiments);
      emit catalogue_changed();
      emit source_changed();
    }
    if (std::holds_alternative<Survey>(letter)) {
      if (had_page && source() != before) refresh();
      emit source_changed();
    }
  }
  for (auto count = replay_pace_; count > 0 && !replay_.empty(); --count) {
    auto record = std::move(replay_.front());
    replay_.pop_front();
    fold(std::move(record));
  }
  const auto changes = std::exchange(changes_, {});
  if (incoming_is_shown_ || changes.everything || !changes.charts.empty())
    emit picture_changed(changes);
  emit activity_changed();
}

void Session::receive(Report report) {
  auto& record = report.record;
  const auto* end = std::get_if<End>(&record);
  if (report.request == 0 ||
      (end && report.request == awaited_view_ && end->status == Status::failed)) {
    if (end) emit message(translated(end->reason), true);
  } else if (report.request == awaited_) {
    fold(std::move(record));
  } else if (report.request == awaited_view_ && picture().live &&
             (!chart_touched_by(record).empty() || std::holds_alternative<Note>(record))) {
    changes_.charts.insert(chart_touched_by(record));
    page_->picture.run.apply(std::move(record));
  }
}

// The old picture stays until the new run has something to show, and a preview until it is whole.
void Session::fold(Record record) {
  if (const auto* progress = std::get_if<Progress>(&record)) {
    incoming_.progress = *progress;
    return;
  }
  const bool ends = std::holds_alternative<End>(record);
  changes_.charts.insert(chart_touched_by(record));
  (incoming_is_shown_ ? page_->picture.run : incoming_).apply(std::move(record));
  if (!incoming_is_shown_ && (ends || !is_preview_) &&
      std::ranges::any_of(incoming_.charts, &Chart::has_data)) {
    page_->picture = {incoming_, awaited_ != 0};
    incoming_is_shown_ = changes_.everything = true;
  }
  if (ends) finish();
}

void Session::finish() {
  const auto& run = incoming_is_shown_ ? picture().run : incoming_;
  const auto& end = run.end;
  page_->outdated |= !incoming_is_shown_;
  const bool was_live = std::exchange(awaited_, 0) != 0;
  incoming_is_shown_ = false;
  changes_.everything = true;
  if (end.status != Status::done)
    emit message(translated(end.reason), end.status == Status::failed);
  if (was_live && !is_preview_) emit run_ended(run);
  if (preview_is_due_) submit(Request::Mode::preview);
}

std::vector<std::string> local_engine_command() {
  return {(QCoreApplication::applicationDirPath() + "/warpscope-cli").toStdString(), "serve"};
}

}  // namespace warpscope::gui
