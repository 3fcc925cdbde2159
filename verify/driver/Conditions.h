#pragma once

#include "verify/driver/ModuleCheck.h"

namespace assay {

/// Checks the modules, and finds out which assumptions the verdict rests on: the granted ones that
/// it uses, and those that would rule out its witnesses.
///
/// The search is guided by counterexamples. Each witness is replayed to see which assumptions it
/// breaks, and the check is repeated under those. It ends with a witness that breaks none, which is
/// a real fault, or with a check that finds no witness.
CheckResult checkUnderAssumptions(const ModulePair &modules, const CheckOptions &options);

} // namespace assay
