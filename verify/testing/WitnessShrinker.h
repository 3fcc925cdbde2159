#pragma once

#include "verify/testing/DifferentialRunner.h"
#include "verify/testing/Sampler.h"

namespace assay {

/// Whether shrinking could afford a few runs that take this much fuel.
bool isWorthShrinking(uint64_t fuel);

/// Delta debugging on a scenario in which the sides differ: drops calls, writes and replies, and
/// simplifies values, as long as the same kind of difference remains.
void shrinkWitness(Scenario &scenario, DifferentialRunner &differential);

/// Drops one call of such a scenario and samples new values for the others, in search of the same
/// kind of difference in the last call. Returns whether it replaced the scenario.
bool findShorterWitness(Scenario &scenario, DifferentialRunner &differential, Sampler &sampler);

} // namespace assay
