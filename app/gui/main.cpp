#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QScreen>
#include <csignal>
#include <iostream>

#include "app/gui/export/plot_command.hpp"
#include "app/gui/window/main_window.hpp"
#include "engine/core/errors.hpp"

namespace warpscope::gui {
namespace {

int open_window(bool has_display) {
  QCommandLineParser options;
  options.setApplicationDescription(
      "Shows what a GPU really does.\nTo draw a result's charts with no display, see warpscope "
      "plot --help.");
  options.addPositionalArgument("FILE", "Result files, other tools' output, or matrices to open.",
                                "[FILE...]");
  const auto help = options.addHelpOption();
  const auto version = options.addVersionOption();
  if (!options.parse(QApplication::arguments()))
    throw BadInput(verbatim(options.errorText().toStdString()));
  if (options.isSet(help) || options.isSet("help-all")) options.showHelp();
  if (options.isSet(version)) options.showVersion();
  if (!has_display) {
    throw Unavailable(
        say("There is no display. Use warpscope-cli to run experiments, and warpscope plot to draw "
            "them."));
  }

  MainWindow window(local_engine_command(), Recordings::built_in());
  window.resize(window.size().boundedTo(window.screen()->availableSize()));
  for (const auto& path : options.positionalArguments()) window.open(path);
  window.show();
  return QApplication::exec();
}

int dispatch(int count, char** arguments) {
  const bool plots = count > 1 && std::string_view(arguments[1]) == "plot";
  const bool has_display = !qEnvironmentVariableIsEmpty("DISPLAY") ||
                           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
                           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
  if (plots || !has_display) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("*.warning=false");  // about a desktop that is not needed
  }
  const QApplication application(count, arguments);
  QApplication::setOrganizationName("warpscope");
  QApplication::setApplicationName("warpscope");
  QApplication::setApplicationVersion(WARPSCOPE_VERSION);
  if (!plots) return open_window(has_display);
  auto words = QApplication::arguments();
  words.removeAt(1);
  plot_command(words);
  return 0;
}

}  // namespace
}  // namespace warpscope::gui

int main(int count, char** arguments) {
  std::signal(SIGXFSZ, SIG_IGN);  // a file-size limit is then a failed write, with its message
  try {
    return warpscope::gui::dispatch(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "warpscope: " << error.what() << '\n';
    if (dynamic_cast<const warpscope::BadInput*>(&error)) return 2;
    return dynamic_cast<const warpscope::Unavailable*>(&error) ? 3 : 1;
  }
}
