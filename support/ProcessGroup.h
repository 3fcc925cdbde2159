#pragma once

#include "support/ExternalCommand.h"

namespace assay {

/// The status of a program that could not be started, as in a shell.
constexpr int cannotRunStatus = 127;

/// Does the work of `ExternalCommand::run`.
CommandResult runInProcessGroup(const std::string &path, llvm::ArrayRef<std::string> words,
                                llvm::StringRef input, const TransformLimits &limits);

} // namespace assay
