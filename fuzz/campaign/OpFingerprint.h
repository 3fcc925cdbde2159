#pragma once

#include "triage/blame/Failure.h"

#include "mlir/IR/BuiltinOps.h"

#include <vector>

namespace assay {

/// The kinds of op in some IR, and the pairs of them of which one feeds or holds the other, as
/// sorted hashes. Where a bug shows, the motif of one of its reduced findings is mostly there too.
using OpFingerprint = std::vector<uint64_t>;

OpFingerprint fingerprintOf(mlir::ModuleOp module);
OpFingerprint fingerprintOf(const Failure &failure);

/// Of only the ops behind the value that differs, if the witness names one. The module's origins
/// are numbered.
OpFingerprint fingerprintBehind(const Witness &witness, mlir::ModuleOp module);

} // namespace assay
