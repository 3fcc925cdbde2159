#pragma once

#include "verify/driver/ProofState.h"

namespace assay {

/// Turns what the strategies have found into rulings. Returns whether any changed code was
/// compared.
bool recordVerdicts(ProofState &state, ResultBuilder &results);

} // namespace assay
