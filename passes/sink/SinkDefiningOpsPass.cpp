#include "passes/Passes.h"
#include "passes/sink/Sink.h"

namespace assay {

#define GEN_PASS_DEF_SINKDEFININGOPSPASS
#include "passes/Passes.h.inc"

namespace {

struct SinkDefiningOpsPass : impl::SinkDefiningOpsPassBase<SinkDefiningOpsPass> {
  using Base::Base;

  void runOnOperation() override {
    RewriteCounts counts;
    if (!sinkDefiningOps(getOperation(), counts))
      markAllAnalysesPreserved();
    if (printCounts)
      counts.print(getArgument());
  }
};

} // namespace
} // namespace assay
