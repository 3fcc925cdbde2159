#pragma once

#include "triage/blame/Rerun.h"

namespace assay {

/// Blames the pattern in which a pass crashes or hangs, or one of those that keep undoing each
/// other.
void findLastStep(const PipelineStage &stage, Blame &blame);

} // namespace assay
