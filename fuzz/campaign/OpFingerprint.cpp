#include "fuzz/campaign/OpFingerprint.h"

#include "fuzz/loop/Footprint.h"
#include "triage/blame/Change.h"
#include "triage/blame/FailureAnalyzer.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

#include <set>

namespace assay {
namespace {

using mlir::Operation;

enum Link : uint8_t { Feeds = 1, Holds };

uint64_t kindOf(Operation *op) {
  return featureOf(op->hasTrait<mlir::OpTrait::ConstantLike>() ? "constant"
                                                               : op->getName().getStringRef());
}

/// What only brings values in and out differs from one module with a bug to the next.
bool isScaffolding(Operation *op) {
  return mlir::isa<mlir::SymbolOpInterface, mlir::CallOpInterface>(op) || prints(op) ||
         (op->hasTrait<mlir::OpTrait::IsTerminator>() && op->getNumSuccessors() == 0);
}

void add(Operation *op, std::set<uint64_t> &fingerprint) {
  if (isScaffolding(op) || op->hasTrait<mlir::OpTrait::ConstantLike>())
    return;
  const llvm::StringRef name = op->getName().getStringRef();
  fingerprint.insert(kindOf(op));
  for (const mlir::Value operand : op->getOperands())
    if (Operation *source = operand.getDefiningOp(); source && !isScaffolding(source))
      fingerprint.insert(featureOf(name, kindOf(source) + Feeds));
  if (Operation *parent = op->getParentOp(); !isScaffolding(parent))
    fingerprint.insert(featureOf(name, kindOf(parent) + Holds));
}

/// It may miss some, which only makes a known bug look new.
void findSources(mlir::Value value, llvm::SetVector<Operation *> &ops) {
  if (mlir::isa<mlir::BaseMemRefType>(value.getType()))
    ops.insert_range(value.getUsers());
  mlir::Block *block = value.getParentBlock();
  if (Operation *source = value.getDefiningOp())
    ops.insert(source);
  else if (!block->isEntryBlock())
    for (mlir::Block *predecessor : block->getPredecessors())
      ops.insert(predecessor->getTerminator());
  else if (!mlir::isa<mlir::FunctionOpInterface>(block->getParentOp()))
    ops.insert(block->getParentOp());
}

} // namespace

OpFingerprint fingerprintOf(mlir::ModuleOp module) {
  std::set<uint64_t> fingerprint;
  module.getBody()->walk([&](Operation *op) { add(op, fingerprint); });
  return {fingerprint.begin(), fingerprint.end()};
}

OpFingerprint fingerprintOf(const Failure &failure) {
  const ParsedFailure parsed(failure);
  return parsed.module ? fingerprintOf(*parsed.module) : OpFingerprint();
}

OpFingerprint fingerprintBehind(const Witness &witness, mlir::ModuleOp module) {
  llvm::SetVector<Operation *> ops;
  if (witness.kind == DifferenceKind::Value || witness.kind == DifferenceKind::MorePoison)
    module.getBody()->walk([&](Operation *op) {
      if (op->getNumResults() != 0 && SourceSite::of(op).line == witness.beforeSite.line)
        ops.insert(op);
    });
  if (ops.empty())
    return fingerprintOf(module);

  std::set<uint64_t> fingerprint;
  for (size_t next = 0; next < ops.size(); ++next) {
    Operation *op = ops[next];
    add(op, fingerprint);
    for (const mlir::Value operand : op->getOperands())
      findSources(operand, ops);
    // What an op with regions gives comes from their terminators.
    for (mlir::Region &region : op->getRegions())
      for (mlir::Block &block : region)
        if (block.mightHaveTerminator())
          ops.insert(&block.back());
    if (auto call = mlir::dyn_cast<mlir::CallOpInterface>(op))
      if (Operation *callee = call.resolveCallable())
        ops.insert(callee);
  }
  return {fingerprint.begin(), fingerprint.end()};
}

} // namespace assay
