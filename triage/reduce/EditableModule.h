#pragma once

#include "triage/reduce/FailingRun.h"

#include "mlir/IR/Builders.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace assay::reduce {

/// Which of the ops that edits have left unused go with them.
enum class Sweep : uint8_t { Constants, OpsWithoutEffects };

/// A copy of a module, and the moves that edits are made of. Nothing is freed before the end, so an
/// edit can ask whether another has removed its op. The result need not verify.
class EditableModule {
public:
  EditableModule(mlir::ModuleOp original, const FailingRun &run);
  ~EditableModule();

  mlir::ModuleOp module() { return *copy; }
  mlir::MLIRContext *context() { return copy->getContext(); }
  /// As they were at first, outer ones before inner ones, without the module.
  llvm::ArrayRef<mlir::Operation *> ops() const { return allOps; }
  llvm::ArrayRef<mlir::Block *> blocks() const { return allBlocks; }
  bool holds(mlir::Operation *op) { return module()->isAncestor(op); }
  /// The ops that name a symbol.
  llvm::SmallVector<mlir::Operation *> usersOf(mlir::Operation *symbol);

  /// A new last argument of the function around `user`. Null if there is no such function.
  mlir::Value argumentLike(mlir::Value like, mlir::Operation *user);
  /// Some value of that type that can be used at `before`: a constant if there is one.
  mlir::Value standIn(mlir::Value like, mlir::Operation *before);
  /// Gives any uses of the value a stand-in, which goes at `before`.
  void release(mlir::Value value, mlir::Operation *before);

  void replace(mlir::Operation *op, mlir::ValueRange values);
  /// Releases its results, and discards it.
  void drop(mlir::Operation *op);
  void discard(mlir::Operation *op);
  void discard(mlir::Block *block);
  /// Puts in its place one that lacks a result.
  void dropResult(mlir::Operation *op, unsigned index);
  /// Puts in its place one that lacks an attribute or a property.
  void dropAttribute(mlir::Operation *op, mlir::StringAttr name);

  /// Removes the blocks that edits have cut off, and sweeps. False if something still uses what was
  /// discarded.
  bool finish(Sweep sweep);

private:
  /// A constant that holds what `like` did in the failing run. Null if its type has none.
  mlir::Value constantLike(mlir::Value like, mlir::Operation *before);
  mlir::Operation *recreate(mlir::Operation *op, mlir::TypeRange results,
                            mlir::DictionaryAttr attributes);
  void discardCutOffBlocks();

  const FailingRun &run;
  mlir::OwningOpRef<mlir::ModuleOp> copy;
  llvm::SmallVector<mlir::Operation *> allOps;
  llvm::SmallVector<mlir::Block *> allBlocks;
  /// A failure may need dead code, so only what edits make dead is removed with them.
  llvm::DenseSet<mlir::Operation *> unusedAtFirst;
  llvm::DenseSet<mlir::Block *> unreachableAtFirst;
  llvm::DenseMap<mlir::Operation *, llvm::SmallVector<mlir::Operation *>> symbolUsers;
  /// For each op that was recreated, the new one.
  llvm::DenseMap<mlir::Operation *, mlir::Operation *> replacements;
  mlir::Region discarded;
};

} // namespace assay::reduce
