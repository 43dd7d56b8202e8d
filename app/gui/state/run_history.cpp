#include "app/gui/state/run_history.hpp"

#include <QPointer>
#include <QStandardPaths>

namespace warpscope::gui {

RunHistory::RunHistory(Session& session)
    : path_(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() +
            "/warpscope/history.sqlite") {
  connect(&disk_, &Background::failed, this, &RunHistory::failed);
  connect(&session, &Session::run_ended, this, [this](const Run& run) {
    if (run.end.status == Status::done)
      change([run](compare::History& history) { history.add(run); });
  });
}

compare::History& RunHistory::file() {
  return file_ ? *file_ : file_.emplace(path_, compare::History::Limits());
}

void RunHistory::change(const std::function<void(compare::History&)>& work) {
  disk_.start([this, work] {
    work(file());
    QMetaObject::invokeMethod(this, [this, entries = file().entries()] {
      entries_ = entries;
      emit listed();
    });
  });
}

void RunHistory::fetch(const std::vector<int>& ids, QObject& user,
                       const std::function<void(std::vector<Run>)>& use) {
  disk_.start([this, ids, use, asker = QPointer(&user)] {
    std::vector<Run> runs(ids.size());
    std::ranges::transform(ids, runs.begin(), [this](int id) { return file().run(id); });
    QMetaObject::invokeMethod(this, [use, asker, runs = std::move(runs)] {
      if (asker) use(runs);
    });
  });
}

void RunHistory::update(const Entry& entry) {
  change(
      [entry](compare::History& history) { history.update(entry.id, entry.name, entry.is_kept); });
}

void RunHistory::remove(int id) {
  change([id](compare::History& history) { history.remove(id); });
}

}  // namespace warpscope::gui
