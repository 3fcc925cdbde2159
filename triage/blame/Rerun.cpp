#include "triage/blame/Rerun.h"

#include "harness/input/Printing.h"
#include "harness/transform/PipelineText.h"
#include "support/Subprocess.h"
#include "triage/blame/Change.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {

using mlir::ModuleOp;

Rerun::Rerun(const PipelineStage &stage)
    : input(stage.input), manager(input.getContext(), ModuleOp::getOperationName()) {
  // The pass may need what earlier ones leave in the context, such as a transform script.
  stage.earlier.startIn(*input.getContext())->apply(stage.pipelineInput);
  llvm::cantFail(addPasses(stage.pass.spec().passes, manager));
  manager.enableVerifier(false);
}

size_t Rerun::run(Listener listener) {
  // It is never freed, since it may end too broken to take apart, and the process is short-lived.
  const ModuleOp module = input.clone();
  size_t moments = 0;
  const auto count = [&](const Step &ended, const Step &next) {
    return listener(moments++, module, ended, next);
  };
  const StepWatcher watcher(*input.getContext(), count);
  (void)manager.run(module);
  return moments - 1;
}

size_t Rerun::survey() {
  return run([&](size_t, ModuleOp, const Step &ended, const Step &next) {
    if (next.kind == Step::Kind::Pattern && next.depth > ended.depth &&
        next.op->hasTrait<mlir::OpTrait::ReturnLike>())
      triedOnReturn[next.patternName()] = next.opName;
    return true;
  });
}

bool Rerun::takesAnyOp(const Blame &pattern) const {
  const auto found = triedOnReturn.find(pattern.name);
  return !pattern.name.empty() && found != triedOnReturn.end() && found->second != pattern.op;
}

void Rerun::runUpTo(size_t last, llvm::function_ref<void(ModuleOp, const Step &ended)> visit) {
  run([&](size_t moment, ModuleOp module, const Step &ended, const Step &) {
    if (moment == last)
      visit(module, ended);
    return moment < last;
  });
}

void runApart(const ProcessLimits &limits, Blame &blame, llvm::function_ref<void(Publish)> work) {
  const std::optional<std::unique_ptr<Subprocess>> worker = llvm::expectedToOptional(
      Subprocess::start(limits.memoryBytes, [&](const Channel &supervisor) {
        work([&](const Blame &news) { supervisor.send(llvm::formatv("{0}", toJSON(news)).str()); });
      }));
  while (worker && (*worker)->answersWithin(limits.time)) {
    const std::optional<std::string> message = (*worker)->channel().receive();
    if (!message)
      break;
    fromJSON(llvm::cantFail(llvm::json::parse(*message)), blame);
  }
}

void blamePattern(const Step &step, Blame &blame) {
  blame.rewrite = Blame::Rewrite::Pattern;
  blame.name = step.patternName();
  blame.op = step.opName;
}

void describeStep(ModuleOp before, ModuleOp after, Blame &blame, Publish publish) {
  blame.before = printModule(before);
  publish(blame);
  blame.change = summarizeChange(before, after, blame.takesAnyOp ? Naming::Close : Naming::ByRole);
  publish(blame);
  blame.after = printModule(after);
  publish(blame);
}

} // namespace assay
