#pragma once

#include "fuzz/campaign/Census.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

enum class Fall : uint8_t { Crash, Hang, CrashOfTool, HangOfTool };

/// Learns which ops go with crashes and hangs, each of which costs as much as many modules.
/// Processes may share it.
class CrashBackoff {
public:
  void learn(mlir::ModuleOp module, Fall fall);
  /// The share of such modules to test, which is never zero. `modulesByOp` counts all that were.
  double shareToTest(mlir::ModuleOp module, const Census &modulesByOp) const;

private:
  Census falls;
  Census millisecondsLost;
};

} // namespace assay
