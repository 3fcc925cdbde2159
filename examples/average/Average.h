#pragma once

#include "assay/Extensions.h"

namespace average {

/// Adds the op `average.floor`, what it means and how to generate it, and registers the passes.
void extendAssay(assay::Extensions &extensions);

} // namespace average
