#pragma once

#include "verify/testing/DifferentialRunner.h"
#include "verify/testing/Sampler.h"

namespace assay {

/// Whether shrinking could afford a few runs that take this much fuel.
bool isWorthShrinking(uint64_t fuel);

/// Makes a use on which the sides differ shorter and plainer, keeping the kind of difference.
void shrinkWitness(Scenario &scenario, DifferentialRunner &differential);

/// Samples new values for all but one of the calls of such a use, in search of the same kind of
/// difference in its last call. Returns whether it replaced the use.
bool findShorterWitness(Scenario &scenario, DifferentialRunner &differential, Sampler &sampler);

} // namespace assay
