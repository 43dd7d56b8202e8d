#include "app/gui/window/top_bar.hpp"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QStandardItemModel>

#include "app/gui/window/navigation.hpp"
#include "app/gui/window/widgets.hpp"
#include "app/gui/words.hpp"

namespace warpscope::gui {
namespace {

QPushButton* with_shortcut(QPushButton* button, const QKeySequence& keys) {
  button->setShortcut(keys);
  button->setToolTip(keys.toString(QKeySequence::NativeText));
  return button;
}

}  // namespace

TopBar::TopBar(Session& session, FileActions& files)
    : session_(session),
      run_(with_shortcut(make_button(tr("Run"), "run"), Qt::CTRL | Qt::Key_R)),
      stop_(with_shortcut(make_button(tr("Stop"), "stop"), Qt::Key_Escape)),
      devices_(new QComboBox),
      save_(with_shortcut(make_button(tr("Save"), "save"), QKeySequence::Save)),
      export_(with_shortcut(make_button(tr("Export"), "exportMenu"), Qt::CTRL | Qt::Key_E)),
      theme_(make_button({}, "theme")) {
  setObjectName("topBar");
  setAttribute(Qt::WA_StyledBackground);
  auto* name = make_label(17, QFont::DemiBold);
  name->setText("Warpscope");
  name->setFixedWidth(Navigation::fixed_width - 10);
  run_->setFont(Theme::font(13, QFont::DemiBold));
  devices_->setObjectName("devices");
  devices_->setAccessibleName(tr("Device"));
  devices_->setFixedWidth(320);
  auto* automatic = new QCheckBox(tr("Run when a control changes"));
  automatic->setChecked(true);
  auto* open = with_shortcut(make_button(tr("Open"), "open"), QKeySequence::Open);
  auto* charts = new QMenu(export_);
  export_->setMenu(charts);

  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(17, 9, 14, 10);
  layout->setSpacing(8);
  for (auto* widget : std::initializer_list<QWidget*>{name, run_, stop_, devices_})
    layout->addWidget(widget);
  layout->addSpacing(8);
  layout->addWidget(automatic);
  layout->addStretch();
  for (auto* button : {open, save_, export_, theme_}) layout->addWidget(button);

  connect(run_, &QPushButton::clicked, &session, &Session::run);
  connect(stop_, &QPushButton::clicked, &session, &Session::stop);
  connect(automatic, &QCheckBox::toggled, &session, &Session::set_runs_on_change);
  connect(devices_, &QComboBox::activated, this,
          [this](int index) { session_.choose(sources_.at(index)); });
  connect(open, &QPushButton::clicked, &files, &FileActions::ask_to_open);
  connect(save_, &QPushButton::clicked, &files, &FileActions::ask_to_save);
  connect(theme_, &QPushButton::clicked, this, &TopBar::theme_toggled);
  connect(charts, &QMenu::aboutToShow, this, [this, charts, &files] {
    charts->clear();
    for (const auto& chart : session_.picture().run.charts) {
      charts->addAction(translated(chart.title).replace('&', "&&") + "…", &files,
                        [&files, id = chart.id] { files.ask_to_export(id); });
    }
  });
  connect(&session, &Session::source_changed, this, &TopBar::list_sources);
  connect(&session, &Session::activity_changed, this, &TopBar::show_activity);
  connect(&session, &Session::picture_changed, this, &TopBar::show_activity);
  show_activity();
}

void TopBar::show_theme(const Theme& theme) {
  theme_->setText(theme.is_dark ? tr("Light") : tr("Dark"));
}

void TopBar::list_sources() {
  sources_.clear();
  devices_->clear();
  const auto add = [this](Source source, const QString& name) {
    sources_.push_back(source);
    devices_->addItem(name);
    static_cast<QStandardItemModel*>(devices_->model())
        ->item(devices_->count() - 1)
        ->setEnabled(session_.can_use(source));
    if (source == session_.source()) devices_->setCurrentIndex(devices_->count() - 1);
  };
  const auto cards = session_.survey().value_or(Survey()).cards;
  for (const auto& card : cards) {
    const auto where = cards.size() == 1 ? tr("this machine") : tr("card %1").arg(card.index);
    add({Source::Kind::card, card.index}, QString::fromStdString(card.name) + "  ·  " + where);
  }
  if (!cards.empty()) {
    add({Source::Kind::card, Source::all_cards},
        cards.size() > 1 ? tr("All cards together") : tr("Two workers sharing the card"));
  }
  add({Source::Kind::cpu}, tr("CPU  ·  this machine"));
  if (const auto& recorded = session_.recordings().runs(); !recorded.empty()) {
    add({Source::Kind::recordings},
        tr("%1  ·  recordings").arg(QString::fromStdString(recorded.front().start.machine.device)));
  }
  for (int index = 0; const auto& opened : session_.opened_runs())
    add({Source::Kind::file, index++}, opened.name);
  devices_->view()->setMinimumWidth(std::min(640, devices_->view()->sizeHintForColumn(0) + 40));
  show_activity();
}

void TopBar::show_activity() {
  const auto& picture = session_.picture();
  run_->setEnabled(session_.can_use(session_.source()));
  run_->setAccessibleDescription(session_.source().is_live() ? QString()
                                                             : tr("Replays the recording"));
  stop_->setEnabled(session_.is_busy());
  export_->setEnabled(!picture.run.charts.empty());
  save_->setEnabled(!picture.run.start.experiment.empty() && picture.is_finished());
}

}  // namespace warpscope::gui
