#pragma once

#include "fuzz/triage/Rerun.h"
#include "fuzz/triage/Symptom.h"

namespace assay {

/// Looks inside a pass of --passes, which fails on its input, for the rewrite that is to blame, and
/// adds what it finds to `blame`. Worker processes do all the running. The
/// touchstone is for a failure that is `wrong` or `invalid`, and null otherwise.
void blameRewrite(const PipelineStage &stage, const Touchstone *touchstone, Blame &blame);

} // namespace assay
