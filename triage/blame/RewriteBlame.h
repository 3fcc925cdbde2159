#pragma once

#include "triage/blame/Rerun.h"
#include "triage/blame/Symptom.h"

namespace assay {

/// Looks inside a pass of --passes, which fails on its input, for the rewrite that is to blame, and
/// adds what it finds to `blame`. Worker processes do all the running. The
/// touchstone is for a failure that is `wrong` or `invalid`, and null otherwise.
void blameRewrite(const PipelineStage &stage, const BisectionPredicate *predicate, Blame &blame);

} // namespace assay
