#include "app/gui/export/lesson_page.hpp"

#include "app/gui/export/html.hpp"
#include "app/gui/text/markdown.hpp"
#include "app/gui/text/translation.hpp"

namespace warpscope::gui {
namespace {

QString plain_html(const std::string& markdown, lessons::Placeholders placeholders) {
  return markdown_as_plain_text(QString::fromStdString(markdown), placeholders).toHtmlEscaped();
}

QString answers_html(const lessons::Question& question, lessons::Placeholders placeholders) {
  QString html = R"(<div class="answers">)";
  for (int index = 0; index < std::ssize(question.answers); ++index) {
    html += QString(R"(<button class="answer%1" data-number="%2" aria-pressed="false">%3</button>)")
                .arg(index == question.right ? " right" : "", QString::number(index + 1),
                     plain_html(question.answers[index], placeholders));
  }
  return html + "</div>";
}

// A sketch lies under the first variant's picture alone, as the others have other axes.
QString pictures_html(const lessons::Step& step, const Run& run, bool is_sketched) {
  Figure figure{
      .style = {.size = step.charts.size() > 1 ? FigureSize{800, 500} : FigureSize{640, 400}},
      .is_for_print = false};
  for (const auto* chart : step.charts_in(run))
    figure.panels.push_back({*chart, describe_origin(run, false)});
  if (figure.panels.empty()) return {};
  if (!is_sketched) return R"(<div class="picture after">)" + html_picture(figure) + "</div>";
  auto blank = figure;
  blank.is_concealed = true;
  return R"(<div class="picture"><canvas width="1280" height="800"></canvas>)" +
         html_picture(blank, R"(class="before")") + html_picture(figure, R"(class="after")") +
         R"(</div><p class="controls"><button class="erase before">)" +
         html_text(say("Erase the sketch")) + R"(</button><span class="muted after">)" +
         html_text(say("The thick pink line is our sketch.")) + "</span></p>";
}

QString variant_html(const lessons::Step& step, const Settings& variant,
                     lessons::Placeholders placeholders) {
  QStringList key;
  for (const auto& [name, values] : step.controls) {
    if (!values.empty())
      key << QString::number(std::ranges::find(values, variant.at(name)) - values.begin());
  }
  const bool is_first = variant == step.settings;
  auto words = markdown_as_html(QString::fromStdString(step.text), placeholders);
  QString display;
  if (const auto& question = step.question) {
    const auto heading = "<h3>" + plain_html(question->text, placeholders) + "</h3>";
    const auto asking = heading + answers_html(*question, placeholders);
    const auto afterwards =
        markdown_as_html(QString::fromStdString(question->afterwards), placeholders);
    words = (afterwards.isEmpty() ? "<div>" : R"(<div class="before">)") + words + "</div>" +
            (step.asks_for_sketch() ? heading : QString()) + R"(<div class="after">)" +
            (step.asks_for_sketch() ? QString() : asking) + afterwards + "</div>";
    if (!step.asks_for_sketch()) display = R"(<div class="before">)" + asking + "</div>";
  }
  if (placeholders.run)
    display += pictures_html(step, *placeholders.run, is_first && step.asks_for_sketch());
  return QString(R"(<div class="variant" data-key="%1"%2><div class="words">%3</div>%4</div>)")
      .arg(key.join(','), is_first ? "" : " hidden", words,
           display.isEmpty() ? display : R"(<div class="display">)" + display + "</div>");
}

QString controls_html(const lessons::Step& step, const Description& experiment) {
  QString html = R"(<div class="controls after">)";
  for (const auto& [name, values] : step.controls) {
    if (values.empty()) continue;
    const auto& parameter = *experiment.parameter(name);
    html +=
        QString(
            R"(<div class="control" role="group" aria-label="%1"><span class="muted">%1</span>)")
            .arg(html_text(parameter.label));
    for (int index = 0; index < std::ssize(values); ++index) {
      html += QString(R"(<button value="%1" aria-pressed="%2">%3</button>)")
                  .arg(QString::number(index),
                       values[index] == step.settings.at(name) ? "true" : "false",
                       setting_text(parameter, values[index]).toHtmlEscaped());
    }
    html += "</div>";
  }
  return html + "</div>";
}

}  // namespace

std::string lesson_page(const lessons::Lesson& lesson, const std::vector<Description>& experiments,
                        const RunFinder& run_of) {
  QString body;
  for (const auto& step : lesson.steps) {
    const auto* experiment = find_description(experiments, step.experiment);
    body += (step.question ? "<section><h2>" : R"(<section class="revealed"><h2>)") +
            plain_html(step.title, {}) + "</h2>\n";
    for (const auto& variant : step.variants())
      body +=
          variant_html(step, variant, {experiment ? &run_of(step, variant) : nullptr, experiment});
    body += (experiment ? controls_html(step, *experiment) : QString()) + "</section>\n";
  }
  body +=
      QString(
          R"(<footer><h1>%1</h1><span id="place" class="muted"></span><span id="hint" role="status" data-text="%2"></span>)"
          R"(<button id="back">%3</button><button id="next" data-next="%4" data-reveal="%5"></button></footer>)")
          .arg(plain_html(lesson.title, {}),
               html_text(say("Predict first, or press Reveal again to skip.")),
               html_text(say("Back")), html_text(say("Next")), html_text(say("Reveal")));
  return html_page(markdown_as_plain_text(QString::fromStdString(lesson.title), {}), body,
                   "lesson");
}

}  // namespace warpscope::gui
