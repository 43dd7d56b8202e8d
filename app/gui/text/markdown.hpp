#pragma once

#include <QTextDocument>

#include "engine/lessons/lesson.hpp"

// Markdown that may be anyone's. It keeps no HTML, links or pictures. Figures in braces come from
// the run, and are "…" without one.
namespace warpscope::gui {

void set_markdown(QTextDocument& document, const QString& markdown, lessons::Figures figures);
// A piece of a web page.
QString markdown_as_html(const QString& markdown, lessons::Figures figures = {});
QString markdown_as_plain_text(const QString& markdown, lessons::Figures figures = {});

}  // namespace warpscope::gui
