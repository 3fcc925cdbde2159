// Rewrites of both sides of a pair that keep a fault, but make it harder for the checker to see.
#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace assay::bench {

struct Disguise {
  llvm::StringLiteral name;
  void (*rewrite)(mlir::ModuleOp);

  mlir::OwningOpRef<mlir::ModuleOp> applyToCopyOf(mlir::ModuleOp module) const {
    mlir::OwningOpRef<mlir::ModuleOp> copy = module.clone();
    rewrite(*copy);
    return copy;
  }
};

/// Turns each call of an external function into an unregistered op. The host's body for the
/// function is then one that the op may have.
extern const Disguise opaqueCalls;

/// A print, fast-math flags, and a dynamic batch whose late element is the only one to run the
/// code.
llvm::ArrayRef<Disguise> scalings();

} // namespace assay::bench
