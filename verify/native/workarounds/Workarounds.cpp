#include "verify/native/workarounds/Workarounds.h"

#include "verify/native/workarounds/Parts.h"

namespace assay::native {

std::vector<Workaround> workarounds() {
  std::vector<Workaround> all;
  for (const auto part : {controlFlowWorkarounds, integerWorkarounds, floatWorkarounds})
    llvm::append_range(all, part());
  return all;
}

void applyWorkarounds(mlir::ModuleOp module, Stage stage, WorkaroundNames &applied) {
  mlir::IRRewriter rewriter(module.getContext());
  for (const Workaround &workaround : workarounds())
    if (workaround.stage == stage)
      module.getBody()->walk([&](mlir::Operation *op) {
        rewriter.setInsertionPoint(op);
        if (workaround.apply(rewriter, op))
          applied.insert(workaround.name);
      });
}

} // namespace assay::native
