#include <QEventLoop>
#include <iostream>

#include "app/gui/commands/commands.hpp"
#include "app/gui/commands/options.hpp"
#include "app/gui/common/words.hpp"
#include "app/gui/export/report.hpp"
#include "app/gui/lessons/lesson_runs.hpp"
#include "engine/compare/fleet.hpp"
#include "engine/core/errors.hpp"
#include "engine/core/save_file.hpp"
#include "engine/imports/open.hpp"
#include "engine/lessons/files.hpp"

namespace warpscope::gui {
namespace {

void wait_for_engine(Session& session, bool needs_cards) {
  QEventLoop loop;
  QString trouble;
  QObject::connect(&session, &Session::message, &loop,
                   [&](const QString& text) { trouble = text; });
  while (trouble.isEmpty() && ((needs_cards && !session.survey()) || session.experiments().empty()))
    loop.processEvents(QEventLoop::WaitForMoreEvents);
  if (!trouble.isEmpty()) throw Failure(verbatim(trouble.toStdString()));
}

std::vector<Run> runs_for(const lessons::Lesson& lesson, Session& session) {
  RunQueue queue(session);
  QEventLoop loop;
  Text trouble;
  QObject::connect(&queue, &RunQueue::ended, &loop, [&](const Text& why) {
    trouble = why;
    loop.quit();
  });
  QObject::connect(&session, &Session::run_ended, &loop, [&] {
    std::cerr << "Run " << queue.runs().size() << " of " << queue.size() << '\n';
  });
  queue.start(jobs_for(session, lesson));
  loop.exec();
  if (!trouble.empty()) throw Failure(trouble);
  return queue.runs();
}

}  // namespace

void report_command(const QStringList& arguments) {
  QCommandLineParser options;
  options.setApplicationDescription(
      "Writes every run of some result files as one web page, which prints well.");
  options.addPositionalArgument("FILE", "Result files, or other tools' output.", "report FILE...");
  options.addOption({{"o", "output"}, "The page to write.", "OUT.html"});
  parse_options(options, arguments);
  if (options.positionalArguments().isEmpty() || !options.isSet("output"))
    throw BadInput(say("Name a result file and -o OUT. See warpscope {command} --help.",
                       {{"command", "report"}}));
  const auto output = options.value("output").toStdString();
  if (!lower_case(output).ends_with(".html") && !lower_case(output).ends_with(".htm"))
    throw BadInput(say("{file} must end in .html.", {{"file", output}}));
  std::vector<Run> runs;
  std::vector<compare::Node> files;
  for (const auto& file : options.positionalArguments())
    files.push_back({file.toStdString(), imports::open_runs(file.toStdString())});
  if (auto fleet = compare::fleet_of(files)) runs.push_back(std::move(*fleet));
  for (auto& file : files) std::ranges::move(file.runs, std::back_inserter(runs));
  Session session(local_engine_command(), Recordings({}));
  wait_for_engine(session, false);
  save_file(output, report_page(runs, session.experiments()));
}

void lesson_command(const QStringList& arguments) {
  QStringList names;
  for (const auto& name : lessons::built_in_names()) names << QString::fromStdString(name);
  QCommandLineParser options;
  options.setApplicationDescription(
      "Runs a lesson, and writes it as one offline web page, or as one file that Warpscope "
      "replays.");
  options.addPositionalArgument(
      "NAME|FILE", "A Markdown file, a recorded lesson, or one of: " + names.join(", ") + ".",
      "lesson NAME|FILE");
  options.addOptions({{{"o", "output"}, "The file to write: .html or .json.", "OUT"},
                      via_option(),
                      {"recordings", "Use the H100 recordings, also where there is a card."}});
  parse_options(options, arguments);
  if (options.positionalArguments().size() != 1 || !options.isSet("output"))
    throw BadInput(say("Name one lesson and -o OUT. See warpscope lesson --help."));
  const auto output = options.value("output").toStdString();
  require_handout_ending(output);
  Session session(local_engine_command(), Recordings::built_in());
  use_other_machine(options, session);
  wait_for_engine(session, true);
  if (options.isSet("recordings")) session.choose({Source::Kind::recordings});
  auto lesson = lessons::load_lesson(options.positionalArguments().front().toStdString(),
                                     language(), session.experiments());
  if (lesson.runs.empty()) lesson.runs = runs_for(lesson, session);
  save_file(output, handout(lesson, session, output));
}

}  // namespace warpscope::gui
