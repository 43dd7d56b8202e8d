#include "app/gui/page/side_panel.hpp"

#include "app/gui/controls/control_panel.hpp"
#include "app/gui/page/data_tab.hpp"
#include "app/gui/text/translation.hpp"

namespace warpscope::gui {

SidePanel::SidePanel(Session& session, const Theme& theme, QWidget* runs)
    : session_(session),
      controls_(new QScrollArea),
      tabs_(new QTabWidget),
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

  tabs_->addTab(explanation_, tr("Explain"));
  tabs_->addTab(source_, tr("Source"));
  tabs_->addTab(new DataTab(session), tr("Data"));
  tabs_->addTab(runs, tr("Runs"));
  tabs_->setUsesScrollButtons(false);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(controls_);
  layout->addWidget(tabs_, 1);

  connect(tabs_, &QTabWidget::currentChanged, this, [this] {
    emit tab_changed();
    fit_controls();
  });
  connect(&session, &Session::source_changed, this, &SidePanel::show_texts);
  connect(&session, &Session::picture_changed, this, &SidePanel::show_texts);
}

void SidePanel::show_function(const std::string& function) {
  if (source_->show_function(QString::fromStdString(function))) tabs_->setCurrentWidget(source_);
}

// The course's kernels are written in 80 columns, and other sources in 100.
int SidePanel::least_width() const {
  return tabs_->currentWidget() == source_ ? source_->width_for(80) : minimumWidth();
}

int SidePanel::best_width() const {
  return tabs_->currentWidget() == explanation_ ? minimumWidth() : source_->width_for(100);
}

bool SidePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::LayoutRequest) fit_controls();
  return false;
}

// The controls take what they need, up to two thirds, or less above a list or code.
void SidePanel::fit_controls() {
  const auto* form = controls_->widget();
  const int needed =
      form->hasHeightForWidth() ? form->heightForWidth(width()) : form->sizeHint().height();
  const auto* tab = tabs_->currentWidget();
  const int most = tab == explanation_ ? 2 * height() / 3
                   : tab == source_    ? height() / 3
                                       : height() / 2;
  controls_->setFixedHeight(std::min(needed + 2, most));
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
  for (const auto& line : caveat_explanations(picture.run.caveats())) notes << "* " + line;
  const bool same_page = description == shown_for_;
  if (same_page && (notes == shown_notes_ || !picture.is_finished())) return;
  shown_for_ = description;
  shown_notes_ = notes;
  if (!same_page)
    source_->show_sources(description ? description->sources : std::vector<SourceFile>());

  explanation_->show_text(description, notes, same_page);
}

}  // namespace warpscope::gui
