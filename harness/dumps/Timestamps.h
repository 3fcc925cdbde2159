#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>

namespace assay {

/// A log without the time that a CI service has put before each line. The first line that holds
/// `landmark`, which the compiler prints at the start of a line, shows whether there are any.
/// Nothing if there are none.
std::optional<std::string> withoutTimestamps(llvm::StringRef log, llvm::StringRef landmark);

} // namespace assay
