#pragma once

#include <QObject>
#include <QTimer>
#include <deque>

#include "app/gui/state/hosts.hpp"
#include "app/gui/state/opened_runs.hpp"
#include "app/gui/state/picture.hpp"
#include "engine/results/recordings.hpp"

namespace warpscope::gui {

// An entry of the device menu.
struct Source {
  enum class Kind : std::uint8_t { gpu, cpu, recordings, file };
  static constexpr int all_gpus = -1;  // or two workers on the only one
  Kind kind = Kind::recordings;
  int index = 0;  // of the GPU, or among the runs opened from files

  bool is_live() const { return kind == Kind::gpu || kind == Kind::cpu; }
  bool operator==(const Source&) const = default;
};

// What the window shows and asks for, without its widgets: the page, its source, its settings, and
// the picture that the records build.
class Session : public QObject {
  Q_OBJECT

 public:
  Session(std::vector<std::string> engine_command, Recordings recordings,
          QObject* parent = nullptr);

  const std::vector<Description>& experiments() const { return experiments_; }
  Hosts& hosts() { return hosts_; }
  const std::optional<Survey>& survey() const { return hosts_.current().survey; }
  const Recordings& recordings() const { return handed_out_ ? *handed_out_ : recordings_; }
  // There is one, and the user has not turned from it to the recordings.
  bool prefers_a_gpu() const { return gpu_count() > 0 && !prefers_recordings_; }
  const std::vector<OpenedRun>& opened_runs() const { return opened_; }

  const std::string& page_id() const { return page_id_; }
  // Null for a saved run of an experiment that this release does not have.
  const Description* description() const { return description_of(page_id_); }
  const Description* description_of(const std::string& id) const {
    return find_description(experiments_, id);
  }
  Source source() const;
  // Whether the page could use it, on a machine that has it.
  bool suits(Source source) const;
  bool can_use(Source source) const {
    return suits(source) &&
           (source.kind != Source::Kind::gpu || std::max(source.index, 0) < gpu_count());
  }
  const Settings& settings() const { return page_->settings; }
  // What the controls should show.
  Values values() const;
  const Picture& picture() const { return page_->picture; }
  bool is_busy() const { return awaited_ != 0 || !replay_.empty(); }
  const Progress& progress() const { return incoming_.progress; }
  // The controls have moved since the picture was made, and no run has followed.
  bool is_outdated() const { return page_->outdated; }

  void open_page(const std::string& id);
  void choose(Source source);
  // Every page then runs there. With no source it takes its first GPU.
  void move_to(int host, std::optional<Source> source = {});
  // A page with these settings. Of the GPUs, it takes those that the page would.
  void show(const std::string& id, const Settings& settings, Source::Kind from);
  // In place of the built-in ones, until none are given.
  void use_recordings(std::optional<Recordings> handed_out);
  // Sends every signal that new widgets need.
  void announce();
  // Shows the first of them.
  void add_runs(std::vector<OpenedRun> runs) {
    choose({Source::Kind::file, add_opened(std::move(runs), opened_)});
  }
  // Whether some parameter takes files with this ending, and gives it the file.
  bool takes_input(const QString& path) const { return taker_of(path).first != nullptr; }
  void open_input(const QString& path);
  // While `held`, only previews run. An empty text unsets the parameter.
  void set(const Settings& changes, bool held = false);
  void choose_cell(const std::string& chart, CellPlace cell);
  bool runs_on_change() const { return runs_on_change_; }
  void set_runs_on_change(bool on) { runs_on_change_ = on; }
  void run();
  void stop();

 signals:
  void catalogue_changed();
  // The page, its source or the list of sources.
  void source_changed();
  void values_changed();
  void picture_changed(const Changes& changes);
  void activity_changed();
  // A live run that was no preview, however it ended.
  void run_ended(const Run& run);
  // Empty text withdraws the last one.
  void message(const QString& text, bool is_error);

 private:
  struct Page {
    Settings settings;
    std::optional<Source> source;  // the user's own choice
    Picture picture;
    Source ran_on;  // if the picture is live
    bool outdated = false;
  };

  std::pair<const Description*, const Parameter*> taker_of(const QString& path) const;
  int gpu_count() const {
    const auto& found = survey();
    return found ? static_cast<int>(found->gpus.size()) : 0;
  }
  bool takes_all_gpus() const;
  // The picture is a run of the present source, with the present settings.
  bool is_current() const {
    return picture().live && page_->ran_on == source() && !page_->outdated;
  }
  void refresh();
  void submit(Request::Mode mode);
  void abandon_run();
  void show_stored(const Run& run);
  const Run* stored_run(const std::string& moved = "") const;
  void drain();
  void receive(Report report);
  void fold(Record record);
  void finish();

  Recordings recordings_;
  std::optional<Recordings> handed_out_;
  std::vector<Description> experiments_;
  std::vector<OpenedRun> opened_;
  std::map<std::string, Page> pages_;
  std::string page_id_;
  Page* page_ = &pages_[page_id_];
  int preferred_gpu_ = 0;
  bool prefers_recordings_ = false;
  bool runs_on_change_ = true;

  int awaited_ = 0;       // the request whose records build the next picture
  int awaited_view_ = 0;  // a view request, whose records amend the present one
  bool is_preview_ = false;
  bool preview_is_due_ = false;
  Run incoming_;  // until it has something to show
  bool incoming_is_shown_ = false;
  Changes changes_;
  std::deque<Record> replay_;
  std::size_t replay_pace_ = 1;
  QTimer frame_;
  Hosts hosts_;  // last, so that its threads end first
};

// warpscope-cli beside this program.
std::vector<std::string> local_engine_command();

}  // namespace warpscope::gui
