#include "app/gui/text/markdown.hpp"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

#include "app/gui/text/translation.hpp"

namespace warpscope::gui {
namespace {

bool is_code(const QTextCursor& cursor) {
  return cursor.charFormat().fontFixedPitch() ||
         cursor.charFormat().hasProperty(QTextFormat::FontFamilies) ||
         cursor.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

// Only the emphasis stays, so that the type follows its surroundings.
void keep_plain_formats(QTextDocument& document) {
  std::vector<std::pair<QTextCursor, QTextCharFormat>> pieces;
  for (auto block = document.begin(); block.isValid(); block = block.next()) {
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
      const auto fragment = piece.fragment();
      QTextCursor cursor(&document);
      cursor.setPosition(fragment.position());
      cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
      QTextCharFormat format;
      if (fragment.charFormat().fontWeight() > QFont::Normal) format.setFontWeight(QFont::DemiBold);
      if (fragment.charFormat().fontItalic() || fragment.charFormat().fontUnderline())
        format.setFontItalic(true);
      if (is_code(cursor)) format.setFontFamilies({"monospace"});
      pieces.emplace_back(cursor, format);
    }
  }
  for (auto& [cursor, format] : pieces) cursor.setCharFormat(format);
}

// After the Markdown is read, so that a value is never taken for markup.
void fill_placeholders(QTextDocument& document, lessons::Placeholders placeholders) {
  static const QRegularExpression gap(R"(\{[a-z0-9_-]+\})");
  for (auto found = document.find(gap); !found.isNull(); found = document.find(gap, found)) {
    if (is_code(found)) continue;
    const auto name = found.selectedText().sliced(1).chopped(1).toStdString();
    const auto value = placeholders.find(name);
    auto format = found.charFormat();
    auto text = value ? translated(*value) : "…";
    if (name != "sentence") format.setFontWeight(QFont::DemiBold);
    if (text.size() < 14) text.replace(' ', QChar::Nbsp);
    found.insertText(text, format);
  }
}

}  // namespace

void set_markdown(QTextDocument& document, const QString& markdown,
                  lessons::Placeholders placeholders) {
  document.setMarkdown(markdown,
                       {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
  keep_plain_formats(document);
  fill_placeholders(document, placeholders);
  QTextCursor all(&document);
  all.select(QTextCursor::Document);
  QTextBlockFormat paragraph;
  paragraph.setTopMargin(0);
  paragraph.setBottomMargin(9);
  paragraph.setNonBreakableLines(false);
  all.mergeBlockFormat(paragraph);
  document.setIndentWidth(22);
}

QString markdown_as_html(const QString& markdown, lessons::Placeholders placeholders) {
  QTextDocument document;
  set_markdown(document, markdown, placeholders);
  if (document.isEmpty()) return {};
  const auto page = document.toHtml();
  const auto start = page.indexOf('>', page.indexOf("<body")) + 1;
  return page.sliced(start, page.lastIndexOf("</body>") - start);
}

QString markdown_as_plain_text(const QString& markdown, lessons::Placeholders placeholders) {
  QTextDocument document;
  // The mark keeps an answer such as "2." or "> 3" from being read as a list or a quotation.
  set_markdown(document, QChar(0x2060) + markdown, placeholders);
  return document.toPlainText().sliced(1);
}

}  // namespace warpscope::gui
