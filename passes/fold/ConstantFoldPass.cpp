#include "passes/Passes.h"
#include "passes/fold/Fold.h"

namespace assay {

#define GEN_PASS_DEF_CONSTANTFOLDPASS
#include "passes/Passes.h.inc"

namespace {

struct ConstantFoldPass : impl::ConstantFoldPassBase<ConstantFoldPass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    if (!foldConstants(getOperation(), indexWidth, counts))
      markAllAnalysesPreserved();
    if (printCounts)
      counts.print(getArgument());
  }
};

} // namespace
} // namespace assay
