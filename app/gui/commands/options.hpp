#pragma once

#include <QCommandLineParser>

namespace warpscope::gui {

// Adds --help, --version and --language, and acts on them. Throws BadInput.
void parse_options(QCommandLineParser& options, const QStringList& arguments,
                   const QString& default_language = "en");

}  // namespace warpscope::gui
