#include "app/gui/page/side_panel.hpp"

#include "app/gui/controls/control_panel.hpp"
#include "app/gui/page/data_tab.hpp"
#include "app/gui/text/translation.hpp"

namespace warpscope::gui {

SidePanel::SidePanel(Session& session, const Theme& theme, QWidget* runs)
    : session_(session),
      controls_(new QScrollArea),
      explanation_(new ExplanationView),
      source_(new SourceTab(theme)) {
  setObjectName("sidePanel");
  setAttribute(Qt::WA_StyledBackground);
  setMinimumWidth(276);
  controls_->setWidget(new ControlPanel(session));
  controls_->setWidgetResizable(true);
  controls_->setFocusPolicy(Qt::NoFocus);
  controls_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  controls_->widget()->installEventFilter(this);

  auto* tabs = new QTabWidget;
  tabs->addTab(explanation_, tr("Explain"));
  tabs->addTab(source_, tr("Source"));
  tabs->addTab(new DataTab(session), tr("Data"));
  tabs->addTab(runs, tr("Runs"));
  tabs->setUsesScrollButtons(false);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(controls_);
  layout->addWidget(tabs, 1);

  connect(tabs, &QTabWidget::currentChanged, this, [this](int index) {
    emit wants_width(index > 0);
    shows_prose_ = index == 0;
    fit_controls();
  });
  connect(&session, &Session::source_changed, this, &SidePanel::show_texts);
  connect(&session, &Session::picture_changed, this, &SidePanel::show_texts);
}

bool SidePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::LayoutRequest) fit_controls();
  return false;
}

// The controls take what they need, up to two thirds, or less beside a list.
void SidePanel::fit_controls() {
  const auto* form = controls_->widget();
  const int needed =
      form->hasHeightForWidth() ? form->heightForWidth(width()) : form->sizeHint().height();
  controls_->setFixedHeight(std::min(needed + 2, shows_prose_ ? 2 * height() / 3 : height() / 2));
}

void SidePanel::show_texts() {
  const auto* description = session_.description();
  const auto& picture = session_.picture();
  controls_->setVisible(description != nullptr);
  source_->mark_lines(picture.run.start.parameters);
  QStringList notes;
  for (const auto& note : picture.run.notes) {
    if (note.kind != Note::Kind::headline && note.id.empty() && !note.severity)
      notes << translated(note.text);
  }
  const bool same_page = description == shown_for_;
  if (same_page && (notes == shown_notes_ || !picture.is_finished())) return;
  shown_for_ = description;
  shown_notes_ = notes;
  if (!same_page)
    source_->show_sources(description ? description->sources : std::vector<SourceFile>());

  explanation_->show_text(description, notes, same_page);
}

}  // namespace warpscope::gui
