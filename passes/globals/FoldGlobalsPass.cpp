#include "passes/Passes.h"
#include "passes/globals/FoldGlobals.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace assay {

#define GEN_PASS_DEF_FOLDGLOBALSPASS
#include "passes/Passes.h.inc"

namespace {

struct FoldGlobalsPass : impl::FoldGlobalsPassBase<FoldGlobalsPass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    counts.add("globals before folding", printCounts ? countGlobals(getOperation()) : 0);
    counts.add("globals after folding", 0);
    foldGlobals(getOperation(), {closedWorld, valueless, indexWidth}, counts);
    if (!printCounts)
      return;
    counts.add("globals after folding", countGlobals(getOperation()));
    counts.print(getArgument());
  }
};

} // namespace
} // namespace assay
