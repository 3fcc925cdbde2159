// Running a pass again, step by step and in a worker process, to find the step that is to blame.
#pragma once

#include "harness/transform/TransformUnderTest.h"
#include "triage/blame/Blame.h"
#include "triage/blame/Steps.h"

#include "mlir/Pass/PassManager.h"

namespace assay {

/// One pass of a pipeline, with what came before it.
struct PipelineStage {
  TransformUnderTest pass;
  mlir::ModuleOp input;
  /// The passes that made `input` of `pipelineInput`.
  TransformUnderTest earlier;
  mlir::ModuleOp pipelineInput;
};

/// Runs one pass on copies of one module, as often as wanted. Moment `n` is the end of step `n`,
/// and moment 0 is before the first.
class Rerun {
public:
  using Listener =
      llvm::function_ref<bool(size_t moment, mlir::ModuleOp, const Step &ended, const Step &next)>;

  explicit Rerun(const PipelineStage &stage);

  /// Returns the last moment that the listener heard of.
  size_t run(Listener listener);
  /// Runs it to the end, and returns the last moment.
  size_t survey();
  /// After a survey. MLIR does not tell, but no pattern for one kind of op meets a return as well.
  bool takesAnyOp(const Blame &pattern) const;
  void runUpTo(size_t last, llvm::function_ref<void(mlir::ModuleOp, const Step &ended)> visit);

private:
  mlir::ModuleOp input;
  mlir::PassManager manager;
  /// The op, by the name of the pattern.
  llvm::StringMap<llvm::StringRef> triedOnReturn;
};

using Publish = llvm::function_ref<void(const Blame &)>;

/// Runs `work` in a worker process, and leaves in `blame` what that published last.
void runApart(const ProcessLimits &limits, Blame &blame, llvm::function_ref<void(Publish)> work);

void blamePattern(const Step &step, Blame &blame);

/// Each part goes out before the next is made, since a look at broken IR may be the worker's last.
void describeStep(mlir::ModuleOp before, mlir::ModuleOp after, Blame &blame, Publish publish);

} // namespace assay
