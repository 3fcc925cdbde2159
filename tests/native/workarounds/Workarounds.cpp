#include "tests/native/workarounds/Workarounds.h"

#include "tests/native/workarounds/Parts.h"

namespace assay::native {

std::vector<Workaround> workarounds() {
  std::vector<Workaround> all;
  for (const auto part :
       {controlFlowWorkarounds, bufferWorkarounds, vectorWorkarounds, vectorAccessWorkarounds,
        integerWorkarounds, floatWorkarounds, mathWorkarounds})
    llvm::append_range(all, part());
  return all;
}

void applyWorkarounds(mlir::ModuleOp module, llvm::ArrayRef<Workaround> chosen, Stage stage,
                      WorkaroundNames &applied) {
  mlir::IRRewriter rewriter(module.getContext());
  for (const Workaround &workaround : chosen)
    if (workaround.stage == stage)
      module.getBody()->walk([&](mlir::Operation *op) {
        rewriter.setInsertionPoint(op);
        if (workaround.apply(rewriter, op))
          applied.insert(workaround.name);
      });
}

} // namespace assay::native
