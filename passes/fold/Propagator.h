#pragma once

#include "passes/common/Assumptions.h"
#include "passes/common/BlockTree.h"
#include "passes/common/RewriteCounts.h"

#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/DenseSet.h"

#include <memory>

namespace assay {

/// Follows up the edits that are made through its rewriter: it folds the ops that got a new
/// operand, takes the branches that are now known, and erases what is now dead. Its cost grows with
/// what changes, not with the function. The code must have no unreachable block at first.
class Propagator : public mlir::RewriterBase::Listener {
public:
  Propagator(mlir::MLIRContext *context, IndexWidth indexWidth, RewriteCounts &counts)
      : rewriter(context, this), indexWidth(indexWidth), counts(counts) {}

  mlir::IRRewriter &getRewriter() { return rewriter; }

  /// The op that was added last is looked at first.
  void add(mlir::Operation *op);
  /// Works until no op is left to look at. Blocks that became unreachable stay.
  void run();
  /// Runs, and also tidies the regions that lost an edge, which takes time linear in their blocks.
  void finish();

  bool changedIR() const { return hasChanged; }

protected:
  void notifyOperationModified(mlir::Operation *op) override;
  void notifyOperationErased(mlir::Operation *op) override;

private:
  /// The blocks of a region that has lost an edge.
  struct Flow {
    explicit Flow(mlir::Region &region);
    bool isLive(mlir::Block *block) const {
      return block->isEntryBlock() || entries.lookup(block) != 0;
    }
    bool isBackEdge(mlir::Block *from, mlir::Block *to) const {
      return tree.commonDominator(from, to) == to;
    }

    BlockTree tree;
    /// For each block, how many edges from live blocks lead there, back edges aside.
    llvm::DenseMap<mlir::Block *, unsigned> entries;
  };

  /// Whether an op in the region may depend on a use-def cycle, on which a hook may not return.
  /// Graph regions hold those, and so do the unreachable blocks that an op prescribes.
  bool mayReachCycle(mlir::Region *region);
  void visit(mlir::Operation *op);
  void visitBranch(mlir::Operation *terminator);
  /// Takes its effects and its edges from a block that `finish` will erase.
  void cutOff(mlir::Block &dead);
  /// Returns whether the op is gone.
  bool foldByHook(mlir::Operation *op);
  void passConstantsTo(mlir::Block *block);

  mlir::IRRewriter rewriter;
  IndexWidth indexWidth;
  RewriteCounts &counts;
  bool hasChanged = false;
  /// The ops to fold, and those that lost a use. The sets say which of them still exist.
  llvm::SmallVector<mlir::Operation *> pending, maybeDead;
  llvm::SmallDenseSet<mlir::Operation *, 16> isPending, isMaybeDead;
  llvm::DenseMap<mlir::Region *, std::unique_ptr<Flow>> flows;
  llvm::DenseMap<mlir::Region *, bool> reachesCycle;
  /// The keys of `flows`, in a fixed order, and some that are gone.
  llvm::SmallVector<mlir::Region *> untidy;
};

} // namespace assay
