#pragma once

#include "passes/sink/Tree.h"

#include "mlir/IR/Region.h"
#include "llvm/ADT/DenseMap.h"

namespace assay {

/// The dominator tree and the cycles of a region's reachable blocks. It takes almost linear time to
/// build, and logarithmic time to ask, however deep the tree or the nest of cycles is.
class BlockTree {
public:
  /// `region` must not be empty.
  explicit BlockTree(mlir::Region &region);

  /// The reachable blocks, each after its dominators.
  llvm::ArrayRef<mlir::Block *> getBlocks() const { return blocks; }
  llvm::ArrayRef<mlir::Block *> getUnreachableBlocks() const { return unreachable; }
  bool isReachable(mlir::Block *block) const { return numbers.contains(block); }

  mlir::Block *commonDominator(mlir::Block *a, mlir::Block *b) const;

  /// The last dominator of `goal`, itself included, that cannot run twice unless `start` runs in
  /// between. `start` must dominate `goal`.
  mlir::Block *lastBlockOutsideLoops(mlir::Block *start, mlir::Block *goal) const;

private:
  llvm::SmallVector<mlir::Block *> blocks;
  llvm::SmallVector<mlir::Block *> unreachable;
  llvm::SmallDenseMap<mlir::Block *, Tree::Node> numbers;
  /// A block's key is the depth of its first dominator within its innermost cycle, or else 0.
  Tree dominators;
};

} // namespace assay
