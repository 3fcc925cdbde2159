#pragma once

#include "fuzz/campaign/Census.h"

#include "mlir/IR/BuiltinOps.h"

#include <chrono>

namespace assay {

/// Learns which ops go with crashes and hangs, each of which costs as much as many modules.
/// Processes may share it.
class Pitfalls {
public:
  void learn(mlir::ModuleOp module, std::chrono::milliseconds loss);
  /// The share of such modules to test, which is never zero. `modulesByOp` counts all that were.
  double shareToTest(mlir::ModuleOp module, const Census &modulesByOp) const;

private:
  Census falls;
  Census millisecondsLost;
};

} // namespace assay
