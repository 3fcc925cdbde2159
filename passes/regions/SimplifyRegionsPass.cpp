#include "passes/Passes.h"
#include "passes/regions/Simplify.h"

namespace assay {

#define GEN_PASS_DEF_SIMPLIFYREGIONSPASS
#include "passes/Passes.h.inc"

namespace {

struct SimplifyRegionsPass : impl::SimplifyRegionsPassBase<SimplifyRegionsPass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    if (!simplifyRegions(getOperation(),
                         {.unreachableBlocks = unreachableBlocks,
                          .deadCode = deadCode,
                          .mergeBlocks = mergeBlocks,
                          .redundantArguments = redundantArguments},
                         counts))
      markAllAnalysesPreserved();
    if (printCounts)
      counts.print(getArgument());
  }
};

} // namespace
} // namespace assay
