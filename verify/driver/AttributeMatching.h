#pragma once

#include "verify/CheckOptions.h"
#include "verify/Sides.h"
#include "verify/driver/ResultBuilder.h"

namespace assay {

/// Compares what the sides declare and no run can show: the attributes of symbols and modules, and
/// the promises that the output adds. A change that may matter is `unknown`. `results` builds
/// `result`, and must list the functions already.
void matchAttributes(const Sides &sides, const CheckOptions &options,
                     llvm::function_ref<bool(const core::Symbol &)> isUntouched,
                     ResultBuilder &results, const CheckResult &result);

} // namespace assay
