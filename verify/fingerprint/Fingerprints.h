#pragma once

#include "interpreter/Limits.h"
#include "verify/kernel/Kernel.h"

namespace assay {

/// Proves a kernel of static shapes by one run of each side, with concrete control and with each
/// element of data as a fingerprint of its term. Each run gets `limits`.
KernelResult proveByFingerprints(const Kernel &kernel, const Limits &limits);

} // namespace assay
