#pragma once

#include "verify/induction/CutPoints.h"
#include "verify/induction/InductionContext.h"

namespace assay::prover {

/// One step of Houdini. Checks an invariant and its output halves at every arrival, and replaces
/// each candidate that fails by a weaker one. Returns whether any candidate changed. If none did,
/// all have been shown to hold.
bool weaken(Invariant &invariant,
            llvm::function_ref<llvm::ArrayRef<const CutArrival *>(const Invariant &)> arrivalsAt,
            InductionContext &context, const InductionConfig &config);

} // namespace assay::prover
