#pragma once

#include "app/gui/state/background.hpp"
#include "app/gui/state/session.hpp"
#include "engine/compare/history.hpp"

namespace warpscope::gui {

// Keeps every run that a session finishes. No call waits for the disk.
class RunHistory : public QObject {
  Q_OBJECT

 public:
  using Entry = compare::History::Entry;

  explicit RunHistory(Session& session);

  const std::vector<Entry>& entries() const { return entries_; }
  // Another window may have changed them.
  void list_again() {
    change([](compare::History& /*history*/) {});
  }
  // `use` is called later on this thread, unless `user` has gone.
  void fetch(const std::vector<int>& ids, QObject& user,
             const std::function<void(std::vector<Run>)>& use);
  void update(const Entry& entry);
  void remove(int id);

 signals:
  void listed();
  void failed(const QString& why);

 private:
  compare::History& file();
  void change(const std::function<void(compare::History&)>& work);

  std::vector<Entry> entries_;
  const std::string path_;
  std::optional<compare::History> file_;  // used only by the background thread
  Background disk_;
};

}  // namespace warpscope::gui
