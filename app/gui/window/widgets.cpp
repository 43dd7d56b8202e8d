#include "app/gui/window/widgets.hpp"

#include <QPainter>
#include <QStyle>

#include "app/gui/words.hpp"

namespace warpscope::gui {
namespace {

QLabel* dressed(QLabel* label, int size, QFont::Weight weight, const char* role) {
  label->setTextFormat(Qt::PlainText);
  label->setFont(Theme::font(size, weight));
  label->setProperty("role", role);
  return label;
}

}  // namespace

QLabel* make_label(int size, QFont::Weight weight, const char* role) {
  return dressed(new QLabel, size, weight, role);
}

QPushButton* make_button(const QString& text, const char* name, const char* role) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setProperty("role", role);
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

void restyle(QWidget& widget, const char* property, const QVariant& value) {
  if (widget.property(property) == value) return;
  widget.setProperty(property, value);
  widget.style()->unpolish(&widget);
  widget.style()->polish(&widget);
  widget.update();
}

ElidedLabel::ElidedLabel(int size, QFont::Weight weight, const char* role) {
  dressed(this, size, weight, role);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  const auto fitting = fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1);
  setToolTip(fitting == text() ? QString() : as_tooltip(text()));
  QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()), fitting);
}

}  // namespace warpscope::gui
