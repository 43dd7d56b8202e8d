#pragma once

#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QStringDecoder>
#include <QTimer>

#include "app/gui/shell/file_actions.hpp"

namespace warpscope::gui {

// Runs a command that the user types under `warpscope-cli record`, on the machine that is chosen in
// the window, and opens the result. It deletes itself when it closes.
class RecordDialog : public QDialog {
  Q_OBJECT

 public:
  RecordDialog(QWidget& parent, const Host& host, FileActions& files);
  ~RecordDialog() override;

  // While the program runs, this stops it.
  void reject() override;

 private:
  void lay_out(const Host& host);
  void start();
  void stop();
  void finish(int status);
  void show_output();
  void open_result();
  void show_state(const QString& text, bool is_bad = false);

  const QString prefix_;
  FileActions& files_;
  QLineEdit* command_ = new QLineEdit;
  QDoubleSpinBox* delay_ = new QDoubleSpinBox;
  QDoubleSpinBox* duration_ = new QDoubleSpinBox;
  QLineEdit* file_ = new QLineEdit;
  QPlainTextEdit* output_ = new QPlainTextEdit;
  QLabel* state_;
  QPushButton* start_;
  QPushButton* stop_;
  QPushButton* close_;

  QProcess* recorder_ = nullptr;  // while it runs
  QTimer ticks_;
  QStringDecoder decoder_{QStringDecoder::Utf8};
  QString result_;
  bool is_line_rewound_ = false;
  bool was_stopped_ = false;
  bool has_result_ = false;
};

}  // namespace warpscope::gui
