// Puts the dump of a nested op back into its module.
#pragma once

#include "harness/dumps/DumpTree.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// The kind of an op and its symbol, which is null if it has none.
using OpTitle = std::pair<mlir::OperationName, mlir::StringAttr>;
OpTitle titleOf(mlir::Operation *op);

/// Whether passes can run on ops inside it.
bool holdsPassTargets(mlir::Operation *op);

/// The ops of a module that a pass can run on, itself included.
class PassTargets {
public:
  explicit PassTargets(mlir::ModuleOp module);

  /// Those that `dumped` may be a later state of. `file` is null for a log.
  llvm::SmallVector<mlir::Operation *> originsOf(mlir::Operation *dumped,
                                                 const TreeFile *file) const;
  /// Destroys `target`, and puts a copy of `dumped` in its place.
  mlir::Operation *replace(mlir::Operation *target, mlir::Operation *dumped);

private:
  llvm::DenseMap<OpTitle, llvm::SmallVector<mlir::Operation *>> byTitle;
};

/// A nested dump names resources without their contents. Gives it those of the module that its
/// context read first.
void relinkResources(mlir::Operation *dumped, llvm::StringRef text);

} // namespace assay
