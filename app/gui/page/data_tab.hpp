#pragma once

#include <QComboBox>
#include <QTableView>

#include "app/gui/state/session.hpp"

namespace warpscope::gui {

// The run's metrics and each chart's data, as tables. It does no work while it is hidden.
class DataTab : public QWidget {
  Q_OBJECT

 public:
  explicit DataTab(Session& session);

 protected:
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

 private:
  class Model;
  void refresh();

  Session& session_;
  QComboBox* choice_;
  QTableView* view_;
  Model* model_;
  QTimer soon_;
};

}  // namespace warpscope::gui
