// Searches that just evaluate a circuit. They leave alone one that has an abstract gate, or one
// wider than 64 bits.
#pragma once

#include "support/Deadline.h"
#include "verify/smt/Search.h"

namespace assay::prover {

/// Tries every value of the bits that the formula reads, if that takes at most `mostSteps` of a few
/// nanoseconds each.
CircuitResult enumerate(const Circuit &circuit, uint64_t mostSteps, Deadline deadline);

/// Tries a fixed series of small and extreme values, for at most `mostSteps`.
CircuitResult sample(const Circuit &circuit, uint64_t mostSteps);

} // namespace assay::prover
