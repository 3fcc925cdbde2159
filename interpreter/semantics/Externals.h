// Decides which external functions the environment's model does not fit.
#pragma once

#include "interpreter/semantics/ModuleLowering.h"

namespace assay {

/// Why calls to the external function count as opaque ops, in words that complete "no semantics
/// for". Empty if they do not.
std::string whyExternalIsOpaque(ModuleLowering &module, const core::Function &external);

} // namespace assay
