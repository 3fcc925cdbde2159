// What several passes must know of some ops, and no interface tells.
#pragma once

#include "mlir/IR/Operation.h"

namespace assay {

bool isFunctionOrInitializer(mlir::Operation *op);

/// Whether the op may declare no effect and yet depend on which thread runs it, or on which others
/// run it too. Such an op must stay under the same control flow, in the same function.
bool dependsOnThreads(mlir::Operation *op);

/// Whether every user of `value` still verifies if it is replaced by this constant. A verifier may
/// refuse a constant that is undefined behaviour, even where a guard keeps it from running.
bool usersAccept(mlir::Value value, mlir::Attribute constant);
bool usersAccept(mlir::Value value, mlir::Value replacement);

} // namespace assay
