#pragma once

#include "mlir/IR/Action.h"
#include "mlir/IR/MLIRContext.h"

#include <string>

namespace assay {

/// What runs between two of the moments at which MLIR lets us look at the IR.
struct Step {
  enum class Kind : uint8_t {
    /// The pass's own code.
    Pass,
    /// One attempt of a pattern.
    Pattern,
    /// What the greedy driver does between patterns: it folds, erases and simplifies regions.
    Driver,
  };

  Kind kind = Kind::Pass;
  /// How many passes, drivers and patterns it runs inside.
  unsigned depth = 0;
  /// The innermost pass.
  llvm::StringRef pass = {};
  /// For a pattern. It is dangling once the pattern has replaced it.
  mlir::Operation *op = nullptr;
  llvm::StringRef opName = {};
  const mlir::tracing::Action *action = nullptr;

  /// Without namespaces and template arguments. Empty if the pattern has none.
  std::string patternName() const;
};

/// While it lives, tells of the steps of the passes that run in a context.
class StepWatcher {
public:
  /// Hears of the step that has ended and the one that begins. Once it returns false, it hears no
  /// more, and all passes and patterns that have not begun are skipped.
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

} // namespace assay
