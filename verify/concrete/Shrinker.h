#pragma once

#include "verify/concrete/Referee.h"
#include "verify/concrete/Sampler.h"

namespace assay {

/// Whether shrinking could afford a few runs that take this much fuel.
bool isWorthShrinking(uint64_t fuel);

/// Makes a use on which the sides differ shorter and plainer, keeping the kind of difference.
void shrinkWitness(Use &use, Referee &referee);

/// Samples new values for all but one of the calls of such a use, in search of the same kind of
/// difference in its last call. Returns whether it replaced the use.
bool findShorterWitness(Use &use, Referee &referee, Sampler &sampler);

} // namespace assay
