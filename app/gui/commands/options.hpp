#pragma once

#include <QCommandLineParser>

#include "app/gui/session/session.hpp"

namespace warpscope::gui {

// Adds --help, --version and --language, and acts on them. Throws BadInput.
void parse_options(QCommandLineParser& options, const QStringList& arguments,
                   const QString& default_language = "en");

QCommandLineOption via_option();
void use_other_machine(const QCommandLineParser& options, Session& session);

}  // namespace warpscope::gui
