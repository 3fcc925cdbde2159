#pragma once

#include "fuzz/loop/Footprint.h"
#include "triage/blame/Steps.h"

namespace assay {

/// While it lives, records the patterns that fire in a context. MLIR tells only of attempts, so one
/// has fired if the function around its root is not as it was.
class PatternWatch {
public:
  PatternWatch(mlir::MLIRContext &context, Footprint &footprint)
      : footprint(footprint), watcher(context, *this) {}

  bool operator()(const Step &ended, const Step &next);

private:
  /// Once the attempt has begun, only `module` is sure to live.
  struct Attempt {
    uint64_t fingerprint() const;

    mlir::Operation *module = nullptr;
    /// The op of the module that holds the root, or is it.
    mlir::Operation *function = nullptr;
    mlir::Operation *root = nullptr;
    uint64_t before = 0;
    /// The kinds of op that feed the root's operands. Null for an argument.
    llvm::SmallVector<const void *, 4> sources = {};
  };

  void begin(mlir::Operation *root);
  void end(const Step &step);

  Footprint &footprint;
  /// A conversion runs patterns inside patterns.
  llvm::SmallVector<Attempt, 2> attempts;
  uint64_t previousPattern = 0;
  StepWatcher watcher;
};

} // namespace assay
