#pragma once

#include "verify/driver/ModuleCheck.h"

namespace assay {

/// Gives a verdict that holds whether uninitialized memory is poison or arbitrary bits. MLIR does
/// not say which: its folds take the first view, and packed stores need the second.
CheckResult checkForAnyFreshMemory(const ModulePair &modules, const CheckOptions &options);

} // namespace assay
