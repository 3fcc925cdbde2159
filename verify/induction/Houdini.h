#pragma once

#include "verify/induction/Groundwork.h"
#include "verify/induction/Tactics.h"

namespace assay::prover {

/// Checks an invariant and its followers against the arrivals at them, and puts the next best guess
/// in place of each that fails. Returns false only if every guess has been shown to hold.
bool weaken(Invariant &invariant,
            llvm::function_ref<llvm::ArrayRef<const CutArrival *>(const Invariant &)> arrivalsAt,
            InductionContext &context, const InductionConfig &config);

} // namespace assay::prover
