#include "fuzz/campaign/Feedback.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

using Balance = llvm::SmallDenseMap<uint32_t, int, 512>;

/// By name, not by address, so that a seed repeats its campaign.
uint64_t kindOf(mlir::Operation *op) {
  return op ? llvm::xxh3_64bits(op->getName().getStringRef()) : 1;
}

void addFeatures(mlir::ModuleOp module, int weight, size_t featureCount, Balance &balance) {
  module.walk([&](mlir::Operation *op) {
    const uint64_t kind = kindOf(op);
    balance[kind % featureCount] += weight;
    for (const mlir::Value operand : op->getOperands())
      balance[(kind * 31 + kindOf(operand.getDefiningOp())) % featureCount] += weight;
  });
}

} // namespace

void markRewrites(mlir::ModuleOp before, mlir::ModuleOp after,
                  llvm::MutableArrayRef<uint8_t> counters) {
  const size_t featureCount = counters.size() / 2;
  Balance balance;
  addFeatures(before, -1, featureCount, balance);
  addFeatures(after, 1, featureCount, balance);
  for (auto [feature, change] : balance)
    if (change != 0)
      counters[feature + (change > 0 ? featureCount : 0)] = 1;
}

} // namespace assay
