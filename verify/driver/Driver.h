#pragma once

#include "verify/Matching.h"

namespace assay {

/// Settles start-up and the entries by one strategy after another, within `options.solverTime`,
/// and puts the rulings on the scoreboard. It adds its runs, invariants and evidence to `result`.
void runStrategies(const Sides &sides, const SymbolMatching &matching, const CheckOptions &options,
                   llvm::function_ref<bool(const core::Symbol &)> isUntouched,
                   ResultBuilder &results, CheckResult &result);

/// Whether anything outside can see what start-up does.
bool isStartUpObservable(const Sides &sides);

} // namespace assay
