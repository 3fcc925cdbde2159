#pragma once

#include "assay/Plugin.h"

#include "llvm/Support/Error.h"

namespace assay {

/// The library stays loaded until the process ends.
llvm::Error loadSemanticsPlugin(const std::string &path, Extensions &extensions);

} // namespace assay
