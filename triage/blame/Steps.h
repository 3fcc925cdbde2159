// Observing a pass step by step: each pattern attempt, driver iteration and nested pass.
#pragma once

#include "harness/transform/TransformUnderTest.h"

#include "mlir/IR/Action.h"
#include "mlir/IR/MLIRContext.h"
#include "mlir/Pass/PassManager.h"

#include <string>

namespace assay {

/// A stretch of a pass's work between two checkpoints. A checkpoint is the start or end of an MLIR
/// action, where the IR can be inspected.
struct Step {
  enum class Kind : uint8_t {
    /// The pass's own code.
    Pass,
    /// One attempt of a pattern.
    Pattern,
    /// The greedy driver's work between patterns: it folds, erases dead ops and simplifies regions.
    Driver,
  };

  Kind kind = Kind::Pass;
  /// How many passes, drivers and patterns enclose this step.
  unsigned depth = 0;
  /// The innermost pass.
  llvm::StringRef pass = {};
  /// The root op of a pattern. It dangles once the pattern has replaced it.
  mlir::Operation *op = nullptr;
  llvm::StringRef opName = {};
  const mlir::tracing::Action *action = nullptr;

  /// The pattern's name, without namespaces and template arguments. Empty if it has none.
  std::string patternName() const;
};

/// While it lives, reports the steps of every pass that runs in a context, through MLIR's actions.
class StepWatcher {
public:
  /// Called at each checkpoint. Once it returns false it is not called again, and all passes and
  /// patterns that have not begun are skipped.
  using Listener = llvm::function_ref<bool(const Step &ended, const Step &next)>;

  StepWatcher(mlir::MLIRContext &context, Listener listener);
  StepWatcher(const StepWatcher &) = delete;
  ~StepWatcher() { context.registerActionHandler(nullptr); }

private:
  void handle(llvm::function_ref<void()> run, const mlir::tracing::Action &action);

  mlir::MLIRContext &context;
  Listener listener;
  Step current;
  bool isListening = true;
  unsigned skippedIterations = 0;
};

/// One pass of a pipeline with its input, and the passes that ran before it.
struct PipelineStage {
  TransformUnderTest pass;
  mlir::ModuleOp input;
  /// The passes that turned `pipelineInput` into `input`.
  TransformUnderTest earlier;
  mlir::ModuleOp pipelineInput;
};

/// Runs one pass step by step, as often as wanted, each time on a fresh copy of its input.
/// Checkpoint `n` is the end of step `n`, and checkpoint 0 is before the first step. Use it only in
/// a short-lived subprocess.
class SteppedPass {
public:
  using Listener = llvm::function_ref<bool(size_t checkpoint, mlir::ModuleOp, const Step &ended,
                                           const Step &next)>;

  explicit SteppedPass(const PipelineStage &stage);

  /// Returns the last checkpoint that the listener saw.
  size_t run(Listener listener);
  /// Runs the pass to its end, and returns the last checkpoint.
  size_t survey();
  /// Whether a pattern matches any op. Needs a `survey` first. MLIR does not expose this, but a
  /// pattern for one kind of op is never also tried on a return.
  bool matchesAnyOp(const Step &pattern) const;
  void runUpTo(size_t last, llvm::function_ref<void(mlir::ModuleOp, const Step &ended)> visit);

private:
  mlir::ModuleOp input;
  mlir::PassManager manager;
  /// For each pattern that was tried on a return-like op, the name of that op.
  llvm::StringMap<llvm::StringRef> triedOnReturn;
};

} // namespace assay
