#pragma once

#include <QPushButton>

#include "app/gui/controls/control.hpp"
#include "app/gui/state/session.hpp"
#include "engine/lessons/lesson.hpp"

namespace warpscope::gui {

// The few controls of a step: a button for each listed value, or the page's own control.
class StepControls : public QWidget {
  Q_OBJECT

 public:
  StepControls(Session& session, const lessons::Step& step);
  // Presses the value button with this index.
  void press(int place);

 private:
  QLayout* make_buttons(const Parameter& parameter, const std::vector<std::string>& values);
  void choose(const Parameter& parameter, const std::string& value);
  void move_to(const Parameter& parameter, const std::string& text, bool held);
  void show_values();

  Session& session_;
  const lessons::Step& step_;
  // The main window may leave the step's page. These lead back to it.
  Settings settings_;
  Source::Kind source_;
  std::vector<std::tuple<const Parameter*, std::string, QPushButton*>> buttons_;
  std::vector<std::pair<std::string, Control*>> free_;
};

}  // namespace warpscope::gui
