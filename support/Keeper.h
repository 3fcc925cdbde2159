#pragma once

#include "support/ExternalCommand.h"

namespace assay {

/// The status of a program that could not be started, as in a shell.
constexpr int cannotRunStatus = 127;

/// Does the work of `ExternalCommand::run`. The program is started by a *keeper*, a subprocess that
/// adopts its orphans and ends them all, whatever group or session they have moved to.
CommandResult runUnderKeeper(const std::string &path, llvm::ArrayRef<std::string> words,
                             llvm::StringRef input, const ProcessLimits &limits);

} // namespace assay
