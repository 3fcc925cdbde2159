#pragma once

#include "verify/CheckOptions.h"
#include "verify/kernel/Kernel.h"

namespace assay {

/// Proves a kernel whose loops and subscripts are affine for all sizes, by exact dataflow analysis.
/// The work is counted in operations of isl, of which it does about as many as take `time`. With
/// `usesSolver`, an element may be computed by other ops, which the solver compares in as much
/// time.
KernelResult proveByDataflow(const Kernel &kernel, const CheckOptions &options,
                             std::chrono::nanoseconds time, bool usesSolver);

} // namespace assay
