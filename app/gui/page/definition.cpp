#include "app/gui/page/definition.hpp"

#include <QRegularExpression>

namespace warpscope::gui {
namespace {

// Brackets and names in comments and strings must not count. Every offset stays as it was.
QString with_only_code(QString source) {
  static const QRegularExpression not_code(R"(//.*|/\*.*?\*/|"(\\.|[^"\\\n])*")");
  for (const auto& match : not_code.globalMatch(QString(source)))
    source.replace(match.capturedStart(), match.capturedLength(),
                   QString(match.capturedLength(), ' '));
  return source;
}

}  // namespace

std::optional<LineRange> find_definition(const QString& source, const QString& function) {
  const auto code = with_only_code(source);
  // The name, its parameters, any word such as const, and a body. (?1) and (?2) nest the brackets.
  const QRegularExpression definition(
      R"(\b)" + QRegularExpression::escape(function) +
      R"(\s*(\((?:[^()]++|(?1))*\))[\s\w]*(\{(?:[^{}]++|(?2))*\}))");
  const auto match = definition.match(code);
  if (function.isEmpty() || !match.hasMatch()) return std::nullopt;

  const auto line_at = [&](qsizetype offset) {
    return static_cast<int>(code.left(offset).count('\n'));
  };
  LineRange range{line_at(match.capturedStart()), line_at(match.capturedEnd())};
  static const QRegularExpression ends_what_is_before(R"([{};:]\s*$)");
  const auto lines = source.split('\n');
  const auto code_lines = code.split('\n');
  while (range.first > 0 && !lines[range.first - 1].trimmed().isEmpty() &&
         !code_lines[range.first - 1].contains(ends_what_is_before))
    --range.first;
  return range;
}

}  // namespace warpscope::gui
