#include "fuzz/campaign/CrashBackoff.h"

#include "llvm/ADT/DenseSet.h"

namespace assay {

static llvm::SmallDenseSet<mlir::OperationName, 64> opsIn(mlir::ModuleOp module) {
  llvm::SmallDenseSet<mlir::OperationName, 64> ops;
  module.getBody()->walk([&](mlir::Operation *op) { ops.insert(op->getName()); });
  return ops;
}

/// Usual figures, since a clock would keep a seed from repeating its campaign. A tool's fall also
/// breaks up a batch.
static uint64_t millisecondsLostTo(Fall fall) {
  switch (fall) {
  case Fall::Crash:
    return 40;
  case Fall::Hang:
    return 400;
  case Fall::CrashOfTool:
    return 500;
  case Fall::HangOfTool:
    return 2000;
  }
  llvm_unreachable("every fall is listed");
}

void CrashBackoff::learn(mlir::ModuleOp module, Fall fall) {
  for (const mlir::OperationName op : opsIn(module)) {
    falls.add(op.getStringRef());
    millisecondsLost.add(op.getStringRef(), millisecondsLostTo(fall));
  }
}

double CrashBackoff::shareToTest(mlir::ModuleOp module, const Census &modulesByOp) const {
  constexpr uint64_t fewestFalls = 3;
  constexpr double bearableMilliseconds = 2;
  constexpr double leastShare = 0.03;
  if (falls.size() == 0)
    return 1;
  // What the most harmless of its ops is charged with is the fault of others.
  double least = std::numeric_limits<double>::max();
  double most = 0;
  for (const mlir::OperationName op : opsIn(module)) {
    const llvm::StringRef name = op.getStringRef();
    const uint64_t count = falls.countOf(name);
    if (count < fewestFalls)
      continue;
    const double loss = 1.0 * millisecondsLost.countOf(name) / (modulesByOp.countOf(name) + count);
    least = std::min(least, loss);
    most = std::max(most, loss);
  }
  return std::max(bearableMilliseconds / std::max(most - least, bearableMilliseconds), leastShare);
}

} // namespace assay
