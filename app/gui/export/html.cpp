#include "app/gui/export/html.hpp"

#include <QCryptographicHash>

#include "app/gui/export/svg.hpp"
#include "app/gui/text/resources.hpp"
#include "app/gui/text/translation.hpp"

namespace warpscope::gui {

QString html_text(const Text& text) { return translated(text).toHtmlEscaped(); }

QString html_picture(const Figure& figure, const QString& attributes) {
  return QString(R"(<img %1 alt="%2" src="data:image/svg+xml;base64,%3">)")
             .arg(attributes, figure.title().toHtmlEscaped(), figure_svg(figure).toBase64()) +
         '\n';
}

std::string html_page(const QString& title, const QString& body, const QString& name) {
  const auto script = resource_text("web/" + name + ".js");
  const auto script_hash =
      QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
  return resource_text("web/page.html")
      .arg(language() == "zh" ? "zh-Hans" : "en", script_hash, title.toHtmlEscaped(),
           resource_text("web/page.css") + resource_text("web/" + name + ".css"), body,
           script.isEmpty() ? QString() : "<script>" + script + "</script>")
      .toStdString();
}

}  // namespace warpscope::gui
