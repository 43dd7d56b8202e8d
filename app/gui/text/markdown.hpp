#pragma once

#include <QTextDocument>

#include "engine/lessons/lesson.hpp"

// Renders untrusted Markdown, without its HTML, links or pictures. Placeholders in braces are
// filled from the run, and show "…" if there is none.
namespace warpscope::gui {

void set_markdown(QTextDocument& document, const QString& markdown,
                  lessons::Placeholders placeholders);
// A piece of a web page.
QString markdown_as_html(const QString& markdown, lessons::Placeholders placeholders = {});
QString markdown_as_plain_text(const QString& markdown, lessons::Placeholders placeholders = {});

}  // namespace warpscope::gui
