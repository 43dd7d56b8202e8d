#pragma once

#include <QCommandLineParser>

#include "app/gui/state/session.hpp"

namespace warpscope::gui {

// Adds --help, --version and --language, and acts on them. Throws BadInput.
void parse_options(QCommandLineParser& options, const QStringList& arguments,
                   const QString& default_language = "en");
std::vector<std::string> files_in(const QCommandLineParser& options);

QCommandLineOption via_option();
void use_other_machine(const QCommandLineParser& options, Session& session);
// Waits until the engine has listed its experiments, and its GPUs if needed. Throws Failure.
void wait_for_engine(Session& session, bool needs_gpus);

}  // namespace warpscope::gui
