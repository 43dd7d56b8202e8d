#pragma once

#include <QMainWindow>

#include "app/gui/window/file_actions.hpp"

namespace warpscope::gui {

class ChartCard;
class Page;
class SidePanel;
class TopBar;

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  MainWindow(std::vector<std::string> engine_command, Recordings recordings);
  ~MainWindow() override;

  Session& session() { return session_; }
  void open(const QString& path) { files_.open(path); }

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void wire(ChartCard* card);
  void use_theme(bool dark);
  void order_tab_stops();

  Theme theme_ = Theme::light();
  Session session_;
  FileActions files_;
  TopBar* top_bar_;
  Page* page_;
  SidePanel* side_panel_;
};

// warpscope-cli beside this program.
std::vector<std::string> local_engine_command();

}  // namespace warpscope::gui
