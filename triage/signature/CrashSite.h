#pragma once

#include "support/ProcessLimits.h"

#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

/// The text that the first group of the regular expression matches, or empty if there is no match.
llvm::StringRef firstGroup(llvm::StringRef pattern, llvm::StringRef text);

/// "signal 11", "status 2" or "memory", for a `TransformFault::death`.
std::string causeOfDeath(std::optional<WaitStatus> death);

/// How and where a transform died, such as "signal 11 at mlir::Type::getContext". It is the same
/// for every run of one bug. `output` may hold a stack trace from Assay, LLVM or a sanitizer.
std::string describeCrashSite(std::optional<WaitStatus> status, llvm::StringRef output);

} // namespace assay
