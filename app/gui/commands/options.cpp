#include "app/gui/commands/options.hpp"

#include <QEventLoop>

#include "app/gui/text/translation.hpp"
#include "engine/base/errors.hpp"

namespace warpscope::gui {

void parse_options(QCommandLineParser& options, const QStringList& arguments,
                   const QString& default_language) {
  const auto help = options.addHelpOption();
  const auto version = options.addVersionOption();
  options.addOption({"language", "en, or zh for Simplified Chinese.", "CODE", default_language});
  if (!options.parse(arguments)) throw BadInput(verbatim(options.errorText().toStdString()));
  if (options.isSet(help) || options.isSet("help-all")) options.showHelp();
  if (options.isSet(version)) options.showVersion();
  use_language(options.value("language"));
}

std::vector<std::string> files_in(const QCommandLineParser& options) {
  std::vector<std::string> files;
  for (const auto& file : options.positionalArguments()) files.push_back(file.toStdString());
  return files;
}

QCommandLineOption via_option() {
  return {"via",
          "Run on another machine, reached by a command prefix such as 'ssh HOST' or 'srun "
          "--gres=gpu:1'.",
          "PREFIX"};
}

void use_other_machine(const QCommandLineParser& options, Session& session) {
  if (options.isSet("via")) session.move_to(session.hosts().add({}, options.value("via")));
}

void wait_for_engine(Session& session, bool needs_gpus) {
  QEventLoop loop;
  QString trouble;
  QObject::connect(&session, &Session::message, &loop,
                   [&](const QString& text) { trouble = text; });
  while (trouble.isEmpty() && ((needs_gpus && !session.survey()) || session.experiments().empty()))
    loop.processEvents(QEventLoop::WaitForMoreEvents);
  if (!trouble.isEmpty()) throw Failure(verbatim(trouble.toStdString()));
}

}  // namespace warpscope::gui
