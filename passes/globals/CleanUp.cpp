#include "passes/globals/CleanUp.h"

#include "dialect/UtilOps.h"
#include "passes/common/OpFacts.h"
#include "passes/fold/Branches.h"
#include "passes/fold/Fold.h"
#include "passes/fold/Propagator.h"
#include "passes/regions/Simplify.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;

namespace assay::globals {
namespace {

class Cleaner {
public:
  Cleaner(ModuleOp module, IndexWidth indexWidth, RewriteCounts &counts)
      : rewriter(module.getContext()), facts(module), indexWidth(indexWidth), counts(counts) {}

  void clean(Operation *callable) {
    // Erasing unreachable blocks first lets the folder see past their cycles.
    simplify(callable);
    for (bool changed = true; changed;) {
      const bool folded = foldConstants(callable, indexWidth, counts);
      changed = takeKnownBranches(callable);
      changed |= (changed || folded) && simplify(callable);
      if (simplifyOps(callable)) {
        simplify(callable);
        changed = true;
      }
    }
    if (auto initializer = dyn_cast<util::InitializerOp>(callable))
      counts.add(emptyInitializers,
                 succeeded(util::InitializerOp::canonicalize(initializer, rewriter)));
  }

private:
  bool simplify(Operation *callable) {
    return simplifyRegions(rewriter, callable, facts, {}, counts);
  }

  bool takeKnownBranches(Operation *callable) {
    branches.clear();
    callable->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (op != callable &&
          (op->getNumRegions() != 0 || op->getNumSuccessors() != 0 || isa<cf::AssertOp>(op)))
        branches.push_back(op);
    });
    if (branches.empty())
      return false;
    Propagator propagator(callable->getContext(), indexWidth, counts);
    // Outer ops come first, so that the ops of a nest move once.
    for (Operation *branch : llvm::reverse(branches))
      propagator.add(branch);
    propagator.finish();
    return propagator.changedIR();
  }

  /// Requires that no block is unreachable.
  bool simplifyOps(Operation *callable) {
    bool changed = false;
    unsigned accesses = 0;
    const auto lookUp = [&](Operation *from, FlatSymbolRefAttr name) {
      return symbols.lookupNearestSymbolFrom(from, name);
    };
    callable->walk([&](Operation *op) {
      for (Region &region : op->getRegions())
        if (!region.empty() && !region.hasOneBlock() && hasFreeFormBlocks(region))
          changed |= eraseNeedlessBranches(rewriter, region, counts);
      accesses += succeeded(util::simplifyAccess(rewriter, op, lookUp));
    });
    counts.add(simplifiedAccesses, accesses);
    return changed || accesses != 0;
  }

  PatternRewriter rewriter;
  ProgramFacts facts;
  SymbolTableCollection symbols;
  IndexWidth indexWidth;
  RewriteCounts &counts;
  SmallVector<Operation *> branches;
};

} // namespace

void cleanUp(ModuleOp module, ArrayRef<Operation *> callables, IndexWidth indexWidth,
             RewriteCounts &counts) {
  Cleaner cleaner(module, indexWidth, counts);
  for (Operation *callable : callables)
    if (callable->hasTrait<OpTrait::IsIsolatedFromAbove>())
      cleaner.clean(callable);
}

} // namespace assay::globals
