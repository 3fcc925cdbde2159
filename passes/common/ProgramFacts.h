#pragma once

#include "mlir/IR/Operation.h"

#include <optional>

namespace assay {

/// What no single op shows, since another function may be the cause. Each fact takes one walk over
/// `root`, when it is first asked for. Code outside `root` counts as unknown.
class ProgramFacts {
public:
  explicit ProgramFacts(mlir::Operation *root) : root(root) {}

  /// Whether `op` takes or gives a tensor that may stand for memory, which other ops write or free.
  /// Such an op declares no effect, and yet must keep its place among those that have one.
  bool touchesTensorInMemory(mlir::Operation *op);

  /// Whether `op` may be convergent: its outcome depends on which other threads run it too.
  bool mayBeConvergent(mlir::Operation *op);

private:
  mlir::Operation *root;
  std::optional<bool> tiesTensorsToMemory;
  std::optional<bool> hasThreads;
};

} // namespace assay
