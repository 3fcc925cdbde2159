// The two steps of hoisting from one function: decide which const-exprs to keep in globals, and
// then move them.
#pragma once

#include "passes/common/RewriteCounts.h"
#include "passes/hoist/ConstExprs.h"

namespace assay::hoist {

/// What hoisting does with one const-expr.
struct Decision {
  /// The op, and all that it depends on, may run at start-up.
  bool mayMove = false;
  /// Start-up computes the op.
  bool isComputed = false;
  /// The op's results are kept in globals, which the function loads.
  bool isLeaf = false;
  /// The function still needs the op itself.
  bool stays = false;
};

/// Decides which const-exprs are worth keeping in a global.
struct LeafPolicy {
  const Trust &purity;
  /// How many bytes more than its inputs a kept value may take.
  uint64_t mostGrowth;
};

/// Gives one decision for each of `constExprs.all()`. Calls `isSafe` on each op, producers first.
std::vector<Decision> planHoisting(const ConstExprs &constExprs,
                                   llvm::function_ref<bool(mlir::Operation *)> isSafe,
                                   const LeafPolicy &policy);

/// Applies the decisions of `planHoisting` in one module.
class Hoister {
public:
  Hoister(mlir::ModuleOp module, globals::GlobalTable &table, RewriteCounts &counts);

  /// The new globals and initializers go at `place`.
  void hoist(mlir::Operation *function, const ConstExprs &constExprs,
             llvm::ArrayRef<Decision> decisions, mlir::Block::iterator place);

private:
  mlir::StringAttr newName(mlir::Type type);

  mlir::ModuleOp module;
  globals::GlobalTable &table;
  RewriteCounts &counts;
  llvm::DenseSet<mlir::StringAttr> takenNames;
  llvm::DenseMap<mlir::Type, std::pair<std::string, unsigned>> stems;
};

} // namespace assay::hoist
