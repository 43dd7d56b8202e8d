#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>

#include "app/gui/state/session.hpp"
#include "app/gui/widgets/widgets.hpp"

namespace warpscope::gui {

// Adds another machine, and ends or forgets those that were added. It deletes itself when it
// closes.
class MachinesDialog : public QDialog {
  Q_OBJECT

 public:
  MachinesDialog(QWidget& parent, Session& session);

 private:
  // Among the hosts; 0 if none is chosen.
  int chosen() const { return list_->currentRow() + 1; }
  void test();
  void leave(int host);
  void show_hosts();
  void show_chosen();

  Session& session_;
  QLineEdit* prefix_ = new QLineEdit;
  QLineEdit* name_ = new QLineEdit;
  QListWidget* list_ = new QListWidget;
  QLabel* note_;
  QPushButton* test_;
  QPushButton* use_;
  QPushButton* disconnect_;
  QPushButton* forget_;
};

}  // namespace warpscope::gui
