#pragma once

#include <QComboBox>
#include <QPushButton>

#include "app/gui/window/file_actions.hpp"

namespace warpscope::gui {

// Run and Stop, the device menu, and the buttons for files and the theme.
class TopBar : public QWidget {
  Q_OBJECT

 public:
  TopBar(Session& session, FileActions& files);
  void show_theme(const Theme& theme);

 signals:
  void theme_toggled();

 private:
  void list_sources();
  void show_activity();

  Session& session_;
  QPushButton* run_;
  QPushButton* stop_;
  QComboBox* devices_;
  QPushButton* save_;
  QPushButton* export_;
  QPushButton* theme_;
  std::vector<Source> sources_;
};

}  // namespace warpscope::gui
