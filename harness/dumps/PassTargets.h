// Finds the op of a module that a nested dump shows, and replaces it by the dump.
#pragma once

#include "harness/dumps/Dumps.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// An op's name and its symbol, which is null if it has none.
using OpTitle = std::pair<mlir::OperationName, mlir::StringAttr>;
OpTitle titleOf(mlir::Operation *op);

/// Whether passes can run on ops nested in `op`.
bool holdsPassTargets(mlir::Operation *op);

/// An index of the ops in a module that a pass can run on, including the module itself.
class PassTargets {
public:
  explicit PassTargets(mlir::ModuleOp module);

  /// The targets of which `dumped` may be a later state. `file` is null for a log.
  llvm::SmallVector<mlir::Operation *> originsOf(mlir::Operation *dumped,
                                                 const TreeFile *file) const;
  /// Destroys `target`, and puts a copy of `dumped` in its place.
  mlir::Operation *replace(mlir::Operation *target, mlir::Operation *dumped);

private:
  llvm::DenseMap<OpTitle, llvm::SmallVector<mlir::Operation *>> byTitle;
};

/// A nested dump names resources but omits their contents. Points `dumped`, which was parsed from
/// `text`, at the resources of the module that its context read first.
void relinkResources(mlir::Operation *dumped, llvm::StringRef text);

} // namespace assay
