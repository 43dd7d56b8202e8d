#include "app/gui/commands/options.hpp"

#include "app/gui/words.hpp"
#include "engine/core/errors.hpp"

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

}  // namespace warpscope::gui
