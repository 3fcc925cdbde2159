#include "passes/Optimize.h"

#include "passes/Passes.h"
#include "passes/globals/FoldGlobals.h"
#include "passes/hoist/Hoist.h"
#include "passes/sink/Sink.h"

namespace assay {

static uint64_t totalOf(const RewriteCounts &counts) {
  return llvm::sum_of(llvm::make_second_range(counts), uint64_t{0});
}

// Each pass can make work for the others. Folding always lifts constants and sinking always lowers
// them again, so only the other rewrites tell whether a round got anywhere.
void optimize(mlir::ModuleOp module, const Assumptions &assumptions, RewriteCounts &counts) {
  const hoist::Trust purity;
  const hoist::LeafPolicy policy{purity, HoistConstExprsPassOptions().mostGrowth};
  RewriteCounts sinking;
  for (bool isFirst = true;; isFirst = false) {
    const uint64_t before = totalOf(counts);
    do
      foldGlobals(module, assumptions, counts);
    while (hoistConstExprs(module, policy, assumptions.indexWidth, counts));
    sinkDefiningOps(module, sinking);
    if (!isFirst && totalOf(counts) == before)
      break;
  }
  counts.add(sinking);
}

} // namespace assay
