#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

/// Such as "signal 11 at mlir::Type::getContext": how and where a transform died, by its reason and
/// its last output. It reads the stacks that Assay, LLVM and the sanitizers print.
std::string describeCrashSite(llvm::StringRef reason, llvm::StringRef output);

} // namespace assay
