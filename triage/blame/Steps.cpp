#include "triage/blame/Steps.h"

#include "harness/transform/PipelineText.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "llvm/Support/SaveAndRestore.h"

namespace assay {

using mlir::ModuleOp;

std::string Step::patternName() const {
  // The action does not expose its pattern, except by printing it.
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
    // A driver without an iteration limit would spin forever on skipped iterations. It stops only
    // after one has run and changed nothing.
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

SteppedPass::SteppedPass(const PipelineStage &stage)
    : input(stage.input), manager(input.getContext(), ModuleOp::getOperationName()) {
  // The pass may need what earlier ones leave in the context, such as a transform script.
  stage.earlier.startIn(*input.getContext())->apply(stage.pipelineInput);
  llvm::cantFail(addPasses(stage.pass.spec().passes, manager));
  manager.enableVerifier(false);
}

size_t SteppedPass::run(Listener listener) {
  // The copy is leaked on purpose: the pass may leave it too broken to destroy.
  const ModuleOp module = input.clone();
  size_t checkpoints = 0;
  const auto count = [&](const Step &ended, const Step &next) {
    return listener(checkpoints++, module, ended, next);
  };
  const StepWatcher watcher(*input.getContext(), count);
  (void)manager.run(module);
  return checkpoints - 1;
}

size_t SteppedPass::survey() {
  return run([&](size_t, ModuleOp, const Step &ended, const Step &next) {
    if (next.kind == Step::Kind::Pattern && next.depth > ended.depth &&
        next.op->hasTrait<mlir::OpTrait::ReturnLike>())
      triedOnReturn[next.patternName()] = next.opName;
    return true;
  });
}

bool SteppedPass::matchesAnyOp(const Step &pattern) const {
  const std::string name = pattern.patternName();
  const auto found = triedOnReturn.find(name);
  return !name.empty() && found != triedOnReturn.end() && found->second != pattern.opName;
}

void SteppedPass::runUpTo(size_t last,
                          llvm::function_ref<void(ModuleOp, const Step &ended)> visit) {
  run([&](size_t checkpoint, ModuleOp module, const Step &ended, const Step &) {
    if (checkpoint == last)
      visit(module, ended);
    return checkpoint < last;
  });
}

} // namespace assay
