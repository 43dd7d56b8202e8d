#pragma once

#include <QThreadPool>
#include <QWidget>

#include "app/gui/export/figure.hpp"
#include "app/gui/window/session.hpp"

namespace warpscope::gui {

// Opening, saving and exporting. The disk is used from another thread, which closing waits for.
class FileActions : public QObject {
  Q_OBJECT

 public:
  FileActions(QWidget& window, Session& session, const Theme& theme);
  ~FileActions() override { is_closing_ = true; }

  // A result file, or a file that one of the experiments takes.
  void open(const QString& path);
  // Another tool's output, from the clipboard.
  void paste();
  void ask_to_open();
  void ask_to_save();
  void ask_to_export(const std::string& chart);
  void copy(const std::string& chart);

 signals:
  // Empty text when it has ended.
  void reading(const QString& text, double share);
  void failed(const QString& why);

 private:
  void show_runs(std::vector<Run> runs, const QString& path);
  std::optional<Figure> figure_of(const std::string& chart) const;
  void ask_where(const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const std::string&)>& write);
  void in_background(std::function<void()> work);

  QWidget& window_;
  Session& session_;
  const Theme& theme_;
  std::atomic<bool> is_closing_ = false;
  QThreadPool disk_;
};

}  // namespace warpscope::gui
