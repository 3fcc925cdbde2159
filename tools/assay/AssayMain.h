#pragma once

#include "assay/Extensions.h"

namespace assay {

/// The whole `assay` program, for a project that links its own ops in. Returns the exit status.
int assayMain(int argc, const char *const *argv, Extensions extensions = {});

} // namespace assay
