#pragma once

#include "passes/RewriteCounts.h"
#include "passes/hoist/Plan.h"

namespace assay::hoist {

/// Carries out plans in one module.
///
/// ```mlir
///                                             util.global private @__hoisted_i32 : i32
///                                             util.initializer {
///                                               %k = util.global.load @k : i32
///                                               %v = arith.muli %k, %k : i32
///                                               util.global.store %v, @__hoisted_i32 : i32
///                                               util.return
///                                             }
/// %k = util.global.load immutable @k : i32
/// %v = arith.muli %k, %k : i32            ->  %v = util.global.load immutable @__hoisted_i32 : i32
/// ```
class Hoister {
public:
  Hoister(mlir::ModuleOp module, globals::GlobalTable &table, RewriteCounts &counts);

  /// The new globals and initializers go at `place`.
  void hoist(mlir::Operation *function, const ConstExprs &constExprs, llvm::ArrayRef<Fate> fates,
             mlir::Block::iterator place);

private:
  mlir::StringAttr newName(mlir::Type type);

  mlir::ModuleOp module;
  globals::GlobalTable &table;
  RewriteCounts &counts;
  llvm::DenseSet<mlir::StringAttr> takenNames;
  llvm::DenseMap<mlir::Type, std::pair<std::string, unsigned>> stems;
};

} // namespace assay::hoist
