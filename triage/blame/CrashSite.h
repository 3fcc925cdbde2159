#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

/// What the first group of the regular expression matches. Empty if the whole does not.
llvm::StringRef firstGroup(llvm::StringRef pattern, llvm::StringRef text);

/// Such as "signal 11", "status 2" or "memory", by the reason for a `crash`.
llvm::StringRef causeOfDeath(llvm::StringRef reason);

/// Such as "signal 11 at mlir::Type::getContext": how and where a transform died, by its reason and
/// its last output. It reads the stacks that Assay, LLVM and the sanitizers print.
std::string describeCrashSite(llvm::StringRef reason, llvm::StringRef output);

} // namespace assay
