#include "app/gui/page/explanation_view.hpp"

#include <QScrollBar>
#include <QTextBlock>

#include "app/gui/text/translation.hpp"

namespace warpscope::gui {

ExplanationView::ExplanationView() {
  setAccessibleName(tr("Explanation"));
  setOpenLinks(false);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setTabChangesFocus(true);
  document()->setDocumentMargin(16);
}

void ExplanationView::show_text(const Description* description, const QStringList& notes,
                                bool keeps_place) {
  const int scrolled = keeps_place ? verticalScrollBar()->value() : 0;
  setMarkdown(description ? translated_lines(description->explanation) : QString());
  QTextCursor cursor(document());
  cursor.movePosition(QTextCursor::End);
  QTextCharFormat slanted;
  slanted.setFontItalic(true);
  for (const auto& note : notes)
    cursor.insertText('\n' + note, slanted);  // as text, never as Markdown
  QTextBlockFormat paragraph;
  paragraph.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
  paragraph.setTopMargin(0);
  paragraph.setBottomMargin(9);
  cursor.select(QTextCursor::Document);
  cursor.mergeBlockFormat(paragraph);
  verticalScrollBar()->setValue(scrolled);
}

}  // namespace warpscope::gui
