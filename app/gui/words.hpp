#pragma once

#include <QString>

#include "engine/core/chart.hpp"

namespace warpscope::gui {

// Translates, then fills in. The result is plain text.
QString translated(const Text& text);

// A name with its origin, if it has one of its own.
QString with_origin(const Text& name, std::optional<Origin> origin);

QString cell_text(const Cell& cell);
QString quantity_text(double value, const std::string& unit);

// Tooltips guess whether they are given HTML. This leaves them no doubt, and keeps the text text.
QString as_tooltip(const QString& plain);

}  // namespace warpscope::gui
