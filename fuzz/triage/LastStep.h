#pragma once

#include "fuzz/triage/Blame.h"
#include "harness/transform/Accused.h"

namespace assay {

/// Blames the pattern in which a pass crashes or hangs, or one of those that keep undoing each
/// other.
void findLastStep(const Accused &pass, mlir::ModuleOp input, Blame &blame);

} // namespace assay
