#include "app/gui/lessons/stage.hpp"

#include "app/gui/controls/gestures.hpp"
#include "app/gui/text/markdown.hpp"
#include "app/gui/text/translation.hpp"

namespace warpscope::gui {

Stage::Stage(Session& session, const Theme& theme, const lessons::Lesson& lesson, int place,
             Prediction& prediction)
    : session_(session),
      theme_(theme),
      lesson_(lesson),
      step_(lesson.steps.at(place)),
      prediction_(prediction),
      erase_(make_button(translated(say("Erase the sketch")), "erase")),
      banner_(make_label(15)),
      badge_(new ElidedLabel(13, QFont::DemiBold, "muted")),
      controls_(new StepControls(session, step_)) {
  auto* title = new ElidedLabel(28, QFont::DemiBold);
  title->setObjectName("title");
  title->setText(plain(step_.title, nullptr));
  text_->setObjectName("words");
  banner_->setObjectName("banner");
  banner_->setWordWrap(true);
  badge_->setObjectName("origin");
  badge_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  auto* grid = new QGridLayout(charts_);
  grid->setContentsMargins({});

  auto* display = new QVBoxLayout;
  display->setSpacing(6);
  display->addWidget(banner_);
  if (step_.question && !step_.asks_for_sketch())
    display->addWidget(question_ = make_question(), 1);
  display->addWidget(charts_, 1);
  display->addWidget(erase_, 0, Qt::AlignRight);
  display->addWidget(controls_);
  auto* heading = new QHBoxLayout;
  heading->addWidget(title, 1);
  heading->addWidget(badge_);
  auto* columns = new QHBoxLayout;
  columns->setSpacing(22);
  columns->addWidget(text_, 32);
  columns->addLayout(display, step_.experiment.empty() && !step_.question ? 0 : 68);
  text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(12);
  layout->addLayout(heading);
  layout->addLayout(columns, 1);

  connect(erase_, &QPushButton::clicked, this, [this] {
    if (!cards_.empty()) cards_.front()->view().clear_sketch();
  });
  connect(&session, &Session::picture_changed, this, &Stage::refresh);
  connect(&session, &Session::message, this, [this](const QString& text) {
    message_ = text;
    show_banner(run());
  });
  refresh();
}

lessons::Placeholders Stage::placeholders_of(const Run* run) const {
  return {run, session_.description_of(step_.experiment)};
}

QString Stage::plain(const std::string& markdown, const Run* run) const {
  return markdown_as_plain_text(QString::fromStdString(markdown), placeholders_of(run));
}

QWidget* Stage::make_question() {
  auto* question = new QWidget;
  auto* layout = new QVBoxLayout(question);
  layout->setContentsMargins({});
  layout->setSpacing(8);
  question_text_ = make_label(22, QFont::DemiBold);
  question_text_->setWordWrap(true);
  layout->addWidget(question_text_);
  layout->addSpacing(4);
  for (int place = 0; step_.question && place < std::ssize(step_.question->answers); ++place) {
    auto* answer = answers_.emplace_back(new AnswerButton(place + 1, theme_));
    layout->addWidget(answer, 100);
    answer->setChecked(place == prediction_.answer);
    connect(answer, &QAbstractButton::clicked, this, [this, place] {
      prediction_ = {.is_made = true, .answer = place};
      emit predicted();
    });
  }
  layout->addStretch(1);
  return question;
}

void Stage::reveal() {
  prediction_.is_revealed = true;
  refresh();
}

void Stage::choose(int place) {
  if (!awaits_prediction()) return controls_->press(place);
  if (place < std::ssize(answers_)) answers_[place]->click();
}

const Run* Stage::run() const {
  const auto& picture = session_.picture();
  const bool is_current = picture.run.start.experiment == step_.experiment &&
                          !step_.experiment.empty() && !session_.is_outdated() &&
                          (!session_.is_busy() || picture.has_more_to_come());
  return is_current ? &picture.run : nullptr;
}

void Stage::refresh() {
  const auto* current = run();
  const bool awaits = awaits_prediction();
  if (question_) question_->setVisible(awaits);
  charts_->setVisible(!step_.experiment.empty() && (!awaits || step_.asks_for_sketch()));
  erase_->setVisible(awaits && step_.asks_for_sketch());
  controls_->setVisible(!awaits && !step_.controls.empty());
  badge_->setText(current ? translated(session_.picture().origin())
                  : session_.is_busy() && !step_.experiment.empty() ? tr("Running…")
                                                                    : QString());
  show_words(current);
  show_charts(current);
  show_banner(current);
}

void Stage::show_words(const Run* run) {
  auto markdown = step_.text;
  if (const auto& question = step_.question) {
    if (prediction_.is_revealed && !trimmed(question->afterwards).empty()) markdown.clear();
    if (prediction_.is_revealed || step_.asks_for_sketch())
      markdown += "\n\n#### " + question->text + "\n\n";
    if (prediction_.is_revealed) markdown += question->afterwards;
    if (question_text_) question_text_->setText(plain(question->text, run));
    for (std::size_t place = 0; place < answers_.size(); ++place)
      answers_[place]->setText(plain(question->answers[place], run));
  }
  text_->show_markdown(QString::fromStdString(markdown), placeholders_of(run));
}

// While a control's new run is awaited, the old charts stay, veiled.
void Stage::show_charts(const Run* run) {
  for (auto* card : cards_) card->set_stale(!run);
  if (!run) return;
  const auto charts = step_.charts_in(*run);
  for (int place = 0; place < std::ssize(charts); ++place) {
    if (place == std::ssize(cards_)) {
      auto* card = cards_.emplace_back(new ChartCard);
      card->hide_buttons();
      const int columns = step_.charts.size() > 2 || charts[0]->grid || charts[0]->cloud ? 2 : 1;
      static_cast<QGridLayout*>(charts_->layout())
          ->addWidget(card, place / columns, place % columns);
      connect_gestures(card->view(), session_);
      connect(&card->view(), &ChartView::sketched, this, [this] {
        if (!std::exchange(prediction_.is_made, true)) emit predicted();
      });
    }
    cards_[place]->setObjectName(QString::fromStdString(charts[place]->id));
    cards_[place]->show_chart(*charts[place], theme_);
    cards_[place]->view().conceal(awaits_prediction());
    cards_[place]->setVisible(place == 0 || !awaits_prediction());
  }
}

QString Stage::substitution_note(const Run& run) const {
  if (session_.source().kind != Source::Kind::recordings) return {};
  for (const auto& [name, text] : session_.settings()) {
    const auto& parameter = *session_.description()->parameter(name);
    const auto recorded = run.start.parameters.find(name);
    if (recorded == run.start.parameters.end() ||
        (!parameter.is_file() && recorded->second != parameter.parse(text)))
      return tr("Nothing was recorded with %1 %2. This is the nearest recording.")
          .arg(QString::fromStdString(name), setting_text(parameter, text));
  }
  return {};
}

void Stage::show_banner(const Run* run) {
  auto text = message_;
  if (text.isEmpty() && run && !session_.picture().has_more_to_come())
    text = translated(lesson_.mismatch(step_, *run));
  if (text.isEmpty() && run) text = substitution_note(*run);
  if (text.isEmpty() && !step_.experiment.empty() && !session_.can_use(session_.source()))
    text = tr("This needs a GPU, and has no recording.");
  const auto* tone = "bad";
  if (const auto& question = step_.question;
      text.isEmpty() && question && prediction_.is_revealed && question->right >= 0) {
    const bool is_wrong = prediction_.answer >= 0 && prediction_.answer != question->right;
    text = "✓  " + plain(question->answers[question->right], run);
    if (is_wrong)
      text += "\n" + tr("We said: %1").arg(plain(question->answers.at(prediction_.answer), run));
    tone = is_wrong ? "caution" : "good";
  }
  banner_->setText(text.left(400));
  banner_->setVisible(!text.isEmpty());
  restyle(*banner_, "tone", tone);
}

}  // namespace warpscope::gui
