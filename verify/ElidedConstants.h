#pragma once

#include "verify/Sides.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace assay {

/// All `dense_resource<__elided__>` constants of one type are one attribute, whatever each held.
/// Returns copies of the modules in which each has a name of its own, which it shares with its
/// likely counterpart on the other side. Returns nothing if neither side has two that are alike.
std::optional<BySide<mlir::OwningOpRef<mlir::ModuleOp>>> nameElidedConstants(mlir::ModuleOp input,
                                                                             mlir::ModuleOp output);

} // namespace assay
