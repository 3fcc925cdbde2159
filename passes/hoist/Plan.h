#pragma once

#include "passes/hoist/ConstExprs.h"

namespace assay::hoist {

/// What becomes of one const-expr.
struct Fate {
  /// It, and all below it, may run at start-up.
  bool mayMove = false;
  /// Start-up computes it.
  bool isComputed = false;
  /// Its results are kept in globals, which the function loads.
  bool isLeaf = false;
  /// The function still needs the op itself.
  bool stays = false;
};

struct LeafPolicy {
  const Trust &trust;
  /// How many bytes more than its inputs a kept value may take.
  uint64_t mostGrowth;
};

/// By position in `constExprs.all()`. `isSafe` is asked about each, producers first.
std::vector<Fate> planHoisting(const ConstExprs &constExprs,
                               llvm::function_ref<bool(mlir::Operation *)> isSafe,
                               const LeafPolicy &policy);

} // namespace assay::hoist
