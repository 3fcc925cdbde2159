#pragma once

#include "triage/reduce/FailingRun.h"

#include "mlir/IR/Builders.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace assay::reduce {

/// Which ops are erased once an edit has left them unused.
enum class Sweep : uint8_t { Constants, OpsWithoutEffects };

/// A copy of a module, with the primitives from which the reducer's edits are built. Discarded IR
/// is freed only by the destructor, so an edit can ask whether an earlier edit has removed its op.
/// The edited module need not verify.
class EditableModule {
public:
  EditableModule(mlir::ModuleOp original, const FailingRun &run);
  ~EditableModule();

  mlir::ModuleOp module() { return *copy; }
  mlir::MLIRContext *context() { return copy->getContext(); }
  /// The ops and blocks before any edit, in pre-order, without the module itself.
  llvm::ArrayRef<mlir::Operation *> ops() const { return allOps; }
  llvm::ArrayRef<mlir::Block *> blocks() const { return allBlocks; }
  bool contains(mlir::Operation *op) { return module()->isAncestor(op); }
  /// The ops that refer to `symbol`.
  llvm::SmallVector<mlir::Operation *> usersOf(mlir::Operation *symbol);

  /// Appends an argument of the type of `like` to the function around `user`. Returns null if there
  /// is no such function, or if its callers cannot pass a constant.
  mlir::Value argumentLike(mlir::Value like, mlir::Operation *user);
  /// A value of the type of `like` that is usable at `before`. In order of preference: a constant,
  /// a new argument, an existing value, poison.
  mlir::Value replacementFor(mlir::Value like, mlir::Operation *before);
  /// Replaces all uses of `value` with `replacementFor(value, before)`.
  void replaceUses(mlir::Value value, mlir::Operation *before);

  void replace(mlir::Operation *op, mlir::ValueRange values);
  /// Replaces the uses of the op's results, and discards the op.
  void drop(mlir::Operation *op);
  void dropIfPresent(mlir::Operation *op) {
    if (contains(op))
      drop(op);
  }
  void discard(mlir::Operation *op);
  void discard(mlir::Block *block);
  /// Replaces `op` with a copy that lacks one result.
  void dropResult(mlir::Operation *op, unsigned index);
  /// Replaces `op` with a copy that lacks one attribute or property.
  void dropAttribute(mlir::Operation *op, mlir::StringAttr name);

  /// Removes the blocks and ops that edits have made dead. Returns false if the module still refers
  /// to discarded IR.
  bool finish(Sweep sweep);

private:
  /// A constant with the value that `like` had in the failing run. Null if its type has no
  /// constants.
  mlir::Value constantLike(mlir::Value like, mlir::Operation *before);
  mlir::Operation *recreate(mlir::Operation *op, mlir::TypeRange results,
                            mlir::DictionaryAttr attributes);
  void discardCutOffBlocks();

  const FailingRun &run;
  mlir::OwningOpRef<mlir::ModuleOp> copy;
  llvm::SmallVector<mlir::Operation *> allOps;
  llvm::SmallVector<mlir::Block *> allBlocks;
  /// What was dead before any edit. A failure may need dead code, so `finish` leaves that alone.
  llvm::DenseSet<mlir::Operation *> unusedAtFirst;
  llvm::DenseSet<mlir::Block *> unreachableAtFirst;
  llvm::DenseMap<mlir::Operation *, llvm::SmallVector<mlir::Operation *>> symbolUsers;
  /// Maps each recreated op to its copy.
  llvm::DenseMap<mlir::Operation *, mlir::Operation *> replacements;
  mlir::Region discarded;
};

} // namespace assay::reduce
