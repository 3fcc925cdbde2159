#pragma once

#include "verify/concrete/Referee.h"

namespace assay {

/// Makes a use on which the sides differ shorter and plainer, keeping the kind of difference.
void shrinkWitness(Use &use, Referee &referee);

} // namespace assay
