#pragma once

#include "fuzz/triage/Blame.h"
#include "fuzz/triage/Symptom.h"
#include "harness/transform/Accused.h"

namespace assay {

/// Looks inside a pass of --passes, which fails on `input`, for the rewrite that is to blame, and
/// adds what it finds to `blame`. Worker processes do all the running. The
/// touchstone is for a failure that is `wrong` or `invalid`, and null otherwise.
void blameRewrite(const Accused &pass, mlir::ModuleOp input, const Touchstone *touchstone,
                  Blame &blame);

} // namespace assay
