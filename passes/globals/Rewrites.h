#pragma once

#include "passes/fold/Propagator.h"
#include "passes/globals/GlobalTable.h"

#include "llvm/ADT/SetVector.h"

#include <deque>

namespace assay::globals {

/// Performs the rewrites on globals. `Legality` says when each is allowed. Each keeps the table up
/// to date, and propagates what follows from it. A chain of globals
/// that depend on each other thus needs no round per link.
class Rewrites : Propagator {
public:
  Rewrites(GlobalTable &table, mlir::MLIRContext *context, IndexWidth indexWidth,
           RewriteCounts &counts)
      : Propagator(context, indexWidth, counts), table(table) {}

  /// ```mlir
  /// util.global private mutable @g : i32      util.global private mutable @g = 5 : i32
  /// util.global.store %c5, @g : i32       ->
  /// ```
  void foldStores(Global &global, mlir::TypedAttr constant);

  /// ```mlir
  /// %v = util.global.load @source : i32
  /// util.global.store %v, @copy : i32
  /// %w = util.global.load @copy : i32     ->  %w = util.global.load @source : i32
  /// ```
  void replaceCopy(Global &copy, Global &source);

  /// ```mlir
  /// util.global private @g = 5 : i32
  /// %v = util.global.load @g : i32        ->  %v = arith.constant 5 : i32
  /// ```
  /// Returns false if no dialect can make such a constant.
  bool inlineLoad(mlir::Operation *load, mlir::TypedAttr constant);

  /// Erases a global that has no loads, and its stores.
  void eraseGlobal(Global &global);

  /// ```mlir
  /// util.global private @a = 5 : i32
  /// util.global private @b = 5 : i32
  /// %v = util.global.load @b : i32        ->  %v = util.global.load @a : i32
  /// ```
  /// The first global of each group survives, with the locations of all. None may have stores.
  void mergeDuplicates(llvm::ArrayRef<llvm::SmallVector<Global *, 1>> groups);

  /// The next global whose loads or stores have changed, or null.
  Global *nextChanged();
  void markChanged(Global &global);
  void markTouched(mlir::Operation *callable) { touched.insert(callable); }
  /// The functions and initializers that have changed.
  llvm::ArrayRef<mlir::Operation *> touchedCallables() const { return touched.getArrayRef(); }

private:
  void eraseStores(Global &global);
  void notifyOperationInserted(mlir::Operation *op, mlir::OpBuilder::InsertPoint previous) override;
  void notifyOperationModified(mlir::Operation *op) override;
  void notifyOperationErased(mlir::Operation *op) override;

  GlobalTable &table;
  std::deque<Global *> changed;
  llvm::DenseSet<Global *> isChanged;
  llvm::SetVector<mlir::Operation *> touched;
};

} // namespace assay::globals
