#pragma once

#include "verify/driver/SymbolMatching.h"

namespace assay {

class KernelProver;

/// Runs each `Strategy` in turn on start-up and the entries, within `options.solverTime`, and adds
/// the verdicts to `results`. Adds the run counts, invariants and evidence to `result`.
/// `isUntouched` is as for `matchSymbols`.
void runStrategies(const Sides &sides, const SymbolMatching &matching, const CheckOptions &options,
                   llvm::function_ref<bool(const core::Symbol &)> isUntouched,
                   KernelProver &kernels, ResultBuilder &results, CheckResult &result);

/// Whether the environment can see what start-up does.
bool isStartUpObservable(const Sides &sides);

} // namespace assay
