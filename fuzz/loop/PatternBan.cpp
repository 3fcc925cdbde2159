#include "fuzz/loop/PatternBan.h"

#include "triage/blame/Steps.h"

#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/ADT/ScopeExit.h"

namespace assay {

TransformResult applyWithout(llvm::function_ref<bool(const FiredPattern &)> isBanned,
                             Transform &transform, mlir::ModuleOp input) {
  mlir::MLIRContext &context = *input.getContext();
  context.registerActionHandler([&](llvm::function_ref<void()> run,
                                    const mlir::tracing::Action &action) {
    if (action.getTag() != mlir::ApplyPatternAction::tag)
      return run();
    auto *root = llvm::cast<mlir::Operation *>(action.getContextIRUnits().front());
    if (!isBanned({Step{.action = &action}.patternName(), root->getName().getStringRef().str()}))
      run();
  });
  const llvm::scope_exit lift([&] { context.registerActionHandler(nullptr); });
  return transform.apply(input);
}

} // namespace assay
