#include "app/gui/window/main_window.hpp"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QToolTip>

#include "app/gui/window/control.hpp"
#include "app/gui/window/navigation.hpp"
#include "app/gui/window/page.hpp"
#include "app/gui/window/side_panel.hpp"
#include "app/gui/window/top_bar.hpp"

namespace warpscope::gui {
namespace {

// The widgets that Tab can reach, in the order in which layouts show them.
void collect_tab_stops(QObject* node, std::vector<QWidget*>& stops) {
  auto* widget = qobject_cast<QWidget*>(node);
  if (widget && widget->isWindow()) return;
  if (widget && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy())
    stops.push_back(widget);
  for (auto* child : node->children()) collect_tab_stops(child, stops);
}

}  // namespace

MainWindow::MainWindow(std::vector<std::string> engine_command, Recordings recordings)
    : session_(std::move(engine_command), std::move(recordings)), files_(*this, session_, theme_) {
  QApplication::setStyle("Fusion");
  QApplication::setFont(Theme::font(13));
  setFont(QApplication::font());
  top_bar_ = new TopBar(session_, files_);
  page_ = new Page(session_, theme_);
  side_panel_ = new SidePanel(session_, theme_);
  auto* navigation = new Navigation(session_);

  auto* splitter = new QSplitter;
  splitter->setHandleWidth(1);
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(page_);
  splitter->addWidget(side_panel_);
  splitter->setStretchFactor(0, 1);
  splitter->setSizes({10000, side_panel_->minimumWidth()});
  setCentralWidget(new QWidget);
  auto* layout = new QGridLayout(centralWidget());
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(top_bar_, 0, 0, 1, 2);
  layout->addWidget(navigation, 1, 0);
  layout->addWidget(splitter, 1, 1);
  layout->setRowStretch(1, 1);

  connect(side_panel_, &SidePanel::wants_width, this, [this, splitter](bool wide) {
    constexpr int page_keeps = 760;
    const int narrow = side_panel_->minimumWidth();
    const int width = wide ? std::clamp(splitter->width() - page_keeps, narrow, 720) : narrow;
    splitter->setSizes({splitter->width() - width, width});
  });
  connect(&page_->charts(), &ChartGrid::card_added, this, &MainWindow::wire);
  connect(&session_, &Session::source_changed, this, &MainWindow::order_tab_stops,
          Qt::QueuedConnection);
  connect(&files_, &FileActions::reading, page_, &Page::show_reading);
  connect(&files_, &FileActions::failed, page_,
          [this](const QString& why) { page_->show_message(why, true); });
  connect(top_bar_, &TopBar::theme_toggled, this, [this] {
    use_theme(!theme_.is_dark);
    QSettings().setValue("dark", theme_.is_dark);
  });
  new QShortcut(QKeySequence::Paste, this, &files_, &FileActions::paste);
  new QShortcut(Qt::CTRL | Qt::Key_Q, this, this, &QWidget::close);

  const bool desktop_is_dark = QApplication::palette().window().color().lightness() < 128;
  use_theme(QSettings().value("dark", desktop_is_dark).toBool());
  setWindowTitle("Warpscope");
  setWindowIcon(QIcon(":/icons/warpscope.svg"));
  setAcceptDrops(true);
  resize(1440, 860);
  page_->setFocus();
}

// The widgets refer to the session, so they go first.
MainWindow::~MainWindow() { delete takeCentralWidget(); }

void MainWindow::wire(ChartCard* card) {
  const auto id = card->view().chart().id;
  connect(card, &ChartCard::copy_requested, &files_, [this, id] { files_.copy(id); });
  connect(card, &ChartCard::export_requested, &files_, [this, id] { files_.ask_to_export(id); });
  connect(&card->view(), &ChartView::marker_moved, this,
          [this](const std::string& name, double position, bool held) {
            const auto* parameter =
                session_.description() ? session_.description()->parameter(name) : nullptr;
            if (parameter && parameter->range && session_.source().kind != Source::Kind::file) {
              session_.set({{name, parameter->format(nearest_value(*parameter, position))}}, held);
            }
            if (!held)
              page_->show_picture(
                  {.everything = !session_.is_busy()});  // the marker returns if nothing follows
          });
  connect(
      &card->view(), &ChartView::zoomed, this,
      [this](const std::string& name, const std::string& area) { session_.set({{name, area}}); });
  connect(&card->view(), &ChartView::cell_chosen, this,
          [this](const Binding& binding, int row, int column) {
            if (!binding.cell_chart.empty())
              return session_.choose_cell(binding.cell_chart, {row, column});
            if (!session_.source().is_live()) {
              return page_->show_message(
                  tr("A stored run cannot answer a click. Choose the CPU or a card to explore it."),
                  false);
            }
            const auto text = [](int index) {
              return index < 0 ? std::string() : std::to_string(index);
            };
            session_.set({{binding.cell_row, text(row)}, {binding.cell_column, text(column)}});
          });
  QMetaObject::invokeMethod(this, &MainWindow::order_tab_stops, Qt::QueuedConnection);
}

void MainWindow::use_theme(bool dark) {
  theme_ = dark ? Theme::dark() : Theme::light();
  QApplication::setPalette(theme_.palette());
  QToolTip::setPalette(theme_.palette());
  setStyleSheet(theme_.style_sheet());
  top_bar_->show_theme(theme_);
  side_panel_->apply_theme();
  page_->show_picture({.everything = true});
}

// Cards and controls come and go, and Qt would put each newcomer last.
void MainWindow::order_tab_stops() {
  std::vector<QWidget*> stops;
  for (auto* part :
       std::initializer_list<QWidget*>{top_bar_, findChild<Navigation*>(), side_panel_, page_}) {
    collect_tab_stops(part, stops);
  }
  for (std::size_t next = 1; next < stops.size(); ++next) setTabOrder(stops[next - 1], stops[next]);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
    event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  for (const auto& url : event->mimeData()->urls()) {
    if (url.isLocalFile()) open(url.toLocalFile());
  }
}

std::vector<std::string> local_engine_command() {
  return {(QCoreApplication::applicationDirPath() + "/warpscope-cli").toStdString(), "serve"};
}

}  // namespace warpscope::gui
