#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

/// A log without colours, and without the time that a CI service has put before each line. The
/// first line that holds `landmark`, which the compiler prints at the start of a line, shows
/// whether there are such times.
std::string plainLog(llvm::StringRef log, llvm::StringRef landmark);

} // namespace assay
