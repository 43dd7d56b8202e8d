#include "app/gui/page/findings_view.hpp"

#include <QScrollBar>

#include "app/gui/text/translation.hpp"
#include "engine/model/run.hpp"

namespace warpscope::gui {

FindingsView::FindingsView(QWidget* parent) : QTextBrowser(parent) {
  setObjectName("findings");
  setProperty("role", "card");
  setAccessibleName(translated(say("Findings")));
  setTabChangesFocus(true);
  setFont(Theme::font(13));
  document()->setDocumentMargin(12);
}

void FindingsView::show_findings(const std::vector<Note>& findings, const Theme& theme) {
  const auto escaped = [](const Text& text) { return translated(text).toHtmlEscaped(); };
  QString page = "<table cellspacing=0 cellpadding=7 width=100%>";
  for (const auto& note : findings) {
    const auto severity = note.severity.value_or(Severity::info);
    const std::array colours{theme.good, theme.accent, theme.muted, theme.caution, theme.bad};
    const auto next = severity == Severity::good
                          ? QString()
                          : "<br>" + escaped(say("Next: {step}", {{"step", note.next_step}}));
    page += QString(
                "<tr><td width=96 style='color:%1; font-weight:600'>%2</td><td><span "
                "style='font-weight:600'>%3</span><br><span style='color:%4'>%5</span>%6</td></tr>")
                .arg(colours.at(static_cast<std::size_t>(severity)).name(),
                     escaped(describe_severity(severity)), escaped(note.text), theme.muted.name(),
                     escaped(note.evidence), next);
  }
  if (page == shown_) return;
  shown_ = page;
  const int scrolled = verticalScrollBar()->value();
  setHtml(page + "</table>");
  verticalScrollBar()->setValue(scrolled);
}

}  // namespace warpscope::gui
