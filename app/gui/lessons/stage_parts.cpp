#include "app/gui/lessons/stage_parts.hpp"

#include <QPainter>

#include "app/gui/text/markdown.hpp"

namespace warpscope::gui {

FittedText::FittedText() {
  setFocusPolicy(Qt::NoFocus);
  setTextInteractionFlags(Qt::NoTextInteraction);
  document()->setDocumentMargin(0);
  auto option = document()->defaultTextOption();
  option.setUseDesignMetrics(true);  // as the stage is enlarged
  document()->setDefaultTextOption(option);
}

void FittedText::show_markdown(const QString& markdown, lessons::Placeholders placeholders) {
  set_markdown(*document(), markdown, placeholders);
  fit();
}

void FittedText::resizeEvent(QResizeEvent* event) {
  QTextBrowser::resizeEvent(event);
  fit();
}

void FittedText::fit() {
  const auto fits = [this] { return document()->size().height() <= height(); };
  for (int size = width() > 500 ? 24 : 20; size >= 13; --size) {
    document()->setDefaultFont(Theme::font(size));
    if (fits()) break;
  }
  setVerticalScrollBarPolicy(fits() ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
}

AnswerButton::AnswerButton(int number, const Theme& theme) : number_(number), theme_(theme) {
  setObjectName("answer" + QString::number(number));
  setCheckable(true);
  setAutoExclusive(true);
  setFocusPolicy(Qt::NoFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
  setMaximumHeight(72);
}

void AnswerButton::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(isChecked() ? theme_.accent : theme_.border, 1.5));
  painter.setBrush(isChecked() ? theme_.accent : theme_.surface);
  painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 9, 9);
  painter.setFont(Theme::font(20, QFont::DemiBold));
  painter.setPen(isChecked() ? theme_.surface : theme_.accent);
  painter.drawText(QRect(0, 0, 52, height()), Qt::AlignCenter, QString::number(number_));
  const auto room = rect().adjusted(52, 2, -12, -2);
  constexpr int flags = Qt::AlignVCenter | static_cast<int>(Qt::TextWordWrap);
  for (int size = 20; size >= 11; --size) {
    painter.setFont(Theme::font(size));
    if (painter.boundingRect(room, flags, text()).height() <= room.height()) break;
  }
  painter.setPen(isChecked() ? theme_.surface : theme_.text);
  painter.drawText(room, flags, text());
}

}  // namespace warpscope::gui
