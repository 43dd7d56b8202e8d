#pragma once

#include <QTextDocument>

#include "engine/core/run.hpp"

// Markdown that may be anyone's. It keeps no HTML, links or pictures. Figures in braces come from
// the run, and are "…" without one.
namespace warpscope::gui {

void set_markdown(QTextDocument& document, const QString& markdown, const Run* run);
// A piece of a web page.
QString markdown_as_html(const QString& markdown, const Run* run = nullptr);
QString markdown_as_plain_text(const QString& markdown, const Run* run);

}  // namespace warpscope::gui
