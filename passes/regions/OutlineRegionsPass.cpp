#include "passes/Passes.h"
#include "passes/regions/Outline.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace assay {

#define GEN_PASS_DEF_OUTLINEREGIONSPASS
#include "passes/Passes.h.inc"

namespace {

struct OutlineRegionsPass : impl::OutlineRegionsPassBase<OutlineRegionsPass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    if (!outlineRegions(getOperation(), counts))
      markAllAnalysesPreserved();
    if (printCounts)
      counts.print(getArgument());
  }
};

} // namespace
} // namespace assay
