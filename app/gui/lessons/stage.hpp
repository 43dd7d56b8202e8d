#pragma once

#include <QGridLayout>

#include "app/gui/lessons/stage_parts.hpp"
#include "app/gui/lessons/step_controls.hpp"
#include "app/gui/page/chart_card.hpp"

namespace warpscope::gui {

struct Prediction {
  bool is_made = false;
  bool is_revealed = false;
  int answer = -1;
};

// One step of a lesson, over the run that the session shows. The lesson and the prediction outlive
// it.
class Stage : public QWidget {
  Q_OBJECT

 public:
  Stage(Session& session, const Theme& theme, const lessons::Lesson& lesson, int place,
        Prediction& prediction);

  bool awaits_prediction() const { return step_.question && !prediction_.is_revealed; }
  void reveal();
  // Picks an answer by its index or, once the chart is revealed, a control's value.
  void choose(int place);

 signals:
  void predicted();

 private:
  lessons::Placeholders placeholders_of(const Run* run) const;
  QString plain(const std::string& markdown, const Run* run) const;
  QWidget* make_question();
  // Null until the run of this step has something to show.
  const Run* run() const;
  void refresh();
  void show_words(const Run* run);
  void show_charts(const Run* run);
  void show_banner(const Run* run);
  QString substitution_note(const Run& run) const;

  Session& session_;
  const Theme& theme_;
  const lessons::Lesson& lesson_;
  const lessons::Step& step_;
  Prediction& prediction_;
  QString message_;
  FittedText* text_ = new FittedText;
  QWidget* question_ = nullptr;
  QLabel* question_text_ = nullptr;
  std::vector<AnswerButton*> answers_;
  QPushButton* erase_;
  QLabel* banner_;
  ElidedLabel* badge_;
  QWidget* charts_ = new QWidget;
  std::vector<ChartCard*> cards_;
  StepControls* controls_;
};

}  // namespace warpscope::gui
