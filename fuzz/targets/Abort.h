#pragma once

#include "llvm/ADT/StringRef.h"

namespace assay {

/// Aborts from under three stack frames that depend on the signature alone. ClusterFuzz takes
/// crashes with the same top frames for one bug.
[[noreturn]] void abortAs(llvm::StringRef signature);

} // namespace assay
