#include "triage/blame/Steps.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/Support/SaveAndRestore.h"

namespace assay {

std::string Step::patternName() const {
  // The action has no other way to its pattern.
  std::string text;
  llvm::raw_string_ostream out(text);
  action->print(out);
  const llvm::StringRef name = llvm::StringRef(text).split("pattern: ").second.split('<').first;
  return name.substr(name.rfind(':') + 1).trim().str();
}

StepWatcher::StepWatcher(mlir::MLIRContext &context, Listener listener)
    : context(context), listener(listener) {
  context.registerActionHandler(std::bind_front(&StepWatcher::handle, this));
}

void StepWatcher::handle(llvm::function_ref<void()> run, const mlir::tracing::Action &action) {
  Step inner{.depth = current.depth + 1, .pass = current.pass, .action = &action};
  if (action.getTag() == mlir::ApplyPatternAction::tag) {
    inner.kind = Step::Kind::Pattern;
    inner.op = llvm::cast<mlir::Operation *>(action.getContextIRUnits().front());
    inner.opName = inner.op->getName().getStringRef();
  } else if (action.getTag() == "GreedyPatternRewriteIteration") {
    inner.kind = Step::Kind::Driver;
  } else if (const auto *execution = llvm::dyn_cast<mlir::PassExecutionAction>(&action)) {
    // The adaptor that runs a nested pipeline has no name.
    if (const llvm::StringRef name = execution->getPass().getArgument(); !name.empty())
      inner.pass = name;
  } else {
    return run();
  }

  isListening = isListening && listener(current, inner);
  if (!isListening) {
    // A driver with no limit on its iterations goes on until one of them has run and changed
    // nothing.
    constexpr unsigned mostSkippedIterations = 64;
    if (inner.kind == Step::Kind::Driver && ++skippedIterations > mostSkippedIterations)
      run();
    return;
  }
  {
    const llvm::SaveAndRestore innermost(current, inner);
    run();
  }
  isListening = isListening && listener(inner, current);
}

} // namespace assay
