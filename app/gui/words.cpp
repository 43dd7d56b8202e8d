#include "app/gui/words.hpp"

#include <QCoreApplication>

#include "engine/core/numbers.hpp"
#include "engine/core/run.hpp"

namespace warpscope::gui {

QString translated(const Text& text) {
  return QString::fromStdString(fill(text, [](const std::string& pattern) {
    return QCoreApplication::translate("engine", pattern.c_str()).toStdString();
  }));
}

QString with_origin(const Text& name, std::optional<Origin> origin) {
  if (!origin) return translated(name);
  return QString("%1 (%2)").arg(translated(name), translated(describe_origin(*origin)));
}

QString cell_text(const Cell& cell) {
  const auto* text = std::get_if<Text>(&cell);
  return text ? translated(*text) : QString::fromStdString(to_string(cell));
}

QString quantity_text(double value, const std::string& unit) {
  return QString::fromStdString(format_quantity(value, unit));
}

QString as_tooltip(const QString& plain) {
  if (plain.isEmpty()) return {};
  const auto* wrapping = plain.contains('\n') ? "pre" : "pre-wrap";
  return QString("<p style='white-space:%1'>%2</p>").arg(wrapping, plain.toHtmlEscaped());
}

}  // namespace warpscope::gui
