#include "app/gui/window/file_actions.hpp"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QScopeGuard>
#include <sstream>

#include "app/gui/window/widgets.hpp"
#include "app/gui/words.hpp"
#include "engine/core/errors.hpp"
#include "engine/core/save_file.hpp"
#include "engine/imports/open.hpp"
#include "engine/results/result_file.hpp"

namespace warpscope::gui {
namespace {

std::vector<OpenedRun> named_runs(std::vector<Run> runs, const QString& path) {
  std::vector<OpenedRun> opened;
  for (auto& run : runs) {
    QStringList name{QFileInfo(path).fileName()};
    if (runs.size() > 1)
      name << QString("%1 %2")
                  .arg(opened.size() + 1)
                  .arg(QString::fromStdString(run.start.experiment));
    if (!run.start.label.empty()) name << QString::fromStdString(run.start.label);
    opened.push_back({name.join("  ·  "), std::move(run)});
  }
  return opened;
}

}  // namespace

FileActions::FileActions(QWidget& window, Session& session, const Theme& theme)
    : window_(window), session_(session), theme_(theme) {
  disk_.setMaxThreadCount(1);  // so that things happen in the order in which they were asked for
}

void FileActions::in_background(std::function<void()> work) {
  disk_.start([this, work = std::move(work)] {
    try {
      work();
    } catch (const Failure& failure) {
      emit failed(translated(failure.text()));
    } catch (const std::exception& error) {
      emit failed(QString::fromUtf8(error.what()));
    }
  });
}

void FileActions::open(const QString& path) {
  if (session_.experiments().empty() && !path.endsWith(".json")) {  // too early to say who takes it
    connect(
        &session_, &Session::catalogue_changed, this, [this, path] { open(path); },
        Qt::SingleShotConnection);
    return;
  }
  // Text may be a table of numbers or a tool's output, whatever its ending.
  in_background([this, path, is_input_kind = session_.takes_input(path)] {
    if (is_input_kind && !imports::holds_runs(path.toStdString())) {
      QMetaObject::invokeMethod(this, [this, path] { session_.open_input(path); });
    } else {
      const auto progress = [&](double share) {
        if (is_closing_) throw Cancelled();
        emit reading(tr("Reading %1").arg(QFileInfo(path).fileName()), share);
      };
      const auto ended = qScopeGuard([this] { emit reading({}, 0); });
      show_runs(imports::open_runs(path.toStdString(), progress), path);
    }
  });
}

void FileActions::paste() {
  in_background(
      [this, text = QApplication::clipboard()->text().toStdString(), name = tr("The pasted text")] {
        std::istringstream input(text);
        show_runs(imports::parse_runs(input, name.toStdString()), name);
      });
}

void FileActions::show_runs(std::vector<Run> runs, const QString& path) {
  QMetaObject::invokeMethod(this, [this, named = named_runs(std::move(runs), path)]() mutable {
    session_.add_runs(std::move(named));
  });
}

void FileActions::ask_to_open() {
  QStringList patterns{"*.json", "*.log", "*.out", "*.sqlite"};
  for (const auto& experiment : session_.experiments()) {
    for (const auto& parameter : experiment.parameters) {
      for (const auto& ending : parameter.extensions)
        patterns << "*." + QString::fromStdString(ending);
    }
  }
  patterns.removeDuplicates();
  auto* dialog = new QFileDialog(&window_, tr("Open"));
  dialog->setNameFilters(
      {tr("Results and inputs (%1)").arg(patterns.join(' ')), tr("All files (*)")});
  dialog->setFileMode(QFileDialog::ExistingFiles);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
    for (const auto& path : paths) open(path);
  });
  dialog->open();
}

void FileActions::ask_where(const QString& title, const QString& name, const QStringList& filters,
                            const std::function<void(const std::string&)>& write) {
  ask_where_to_save(window_, title, name, filters, [this, write](const std::string& path) {
    try {
      write(path);
    } catch (const Failure& failure) {
      emit failed(translated(failure.text()));
    }
  });
}

// What is saved or exported is what was on the screen when the user asked.
void FileActions::ask_to_save() {
  ask_where(tr("Save the result"), QString::fromStdString(session_.page_id()),
            {tr("Warpscope result (*.json)")},
            [this, run = session_.picture().run](const std::string& path) {
              in_background([path, run] { save_file(path, results_to_json({run})); });
            });
}

void FileActions::ask_to_export(const std::string& chart) {
  const auto figure = figure_of(chart);
  if (!figure) return;
  ask_where(tr("Export the chart"), QString::fromStdString(session_.page_id() + "-" + chart),
            {tr("PNG image (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)"),
             tr("CSV table (*.csv)")},
            [this, figure = *figure](const std::string& path) {
              in_background([path, bytes = figure_file(figure, path)] { save_file(path, bytes); });
            });
}

void FileActions::copy(const std::string& chart) {
  if (const auto figure = figure_of(chart))
    QApplication::clipboard()->setImage(figure_image(*figure));
}

std::optional<Figure> FileActions::figure_of(const std::string& chart) const {
  const auto& picture = session_.picture();
  const auto* found = picture.run.chart(chart);
  if (!found) return std::nullopt;
  return Figure{*found, picture.origin(), theme_};
}

}  // namespace warpscope::gui
