// Another project's dialect. Its one op, `halves.halve`, halves a signed integer, rounding down.
#pragma once

#include "assay/Extensions.h"

namespace halves {

void extendAssay(assay::Extensions &extensions);

/// `lower-halves`, which is right, and `lower-halves-unsigned`, which is wrong below zero.
void registerPasses();

} // namespace halves
