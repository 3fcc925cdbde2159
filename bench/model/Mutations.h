// Mutations whose effect rests on a rule of the model, more than on what an op computes.
#pragma once

#include "bench/proofs/Mutation.h"

namespace assay::bench {

/// Of attributes, guards, loop kinds and the order of ops.
llvm::ArrayRef<Mutation> modelMutations();
/// Those that touch neither an attribute nor the kind of a loop.
llvm::ArrayRef<Mutation> guardAndOrderMutations();

bool callsExternal(mlir::Operation *op);

} // namespace assay::bench
