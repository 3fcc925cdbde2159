#include "fuzz/campaign/Motif.h"

#include "fuzz/loop/Footprint.h"
#include "fuzz/triage/Change.h"
#include "fuzz/triage/Inquest.h"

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

void add(Operation *op, std::set<uint64_t> &motif) {
  if (isScaffolding(op) || op->hasTrait<mlir::OpTrait::ConstantLike>())
    return;
  const llvm::StringRef name = op->getName().getStringRef();
  motif.insert(kindOf(op));
  for (const mlir::Value operand : op->getOperands())
    if (Operation *source = operand.getDefiningOp(); source && !isScaffolding(source))
      motif.insert(featureOf(name, kindOf(source) + Feeds));
  if (Operation *parent = op->getParentOp(); !isScaffolding(parent))
    motif.insert(featureOf(name, kindOf(parent) + Holds));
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

Motif motifOf(mlir::ModuleOp module) {
  std::set<uint64_t> motif;
  module.getBody()->walk([&](Operation *op) { add(op, motif); });
  return {motif.begin(), motif.end()};
}

Motif motifOf(const Failure &failure) {
  const ParsedFailure parsed(failure);
  return parsed.module ? motifOf(*parsed.module) : Motif();
}

Motif motifBehind(const Witness &witness, mlir::ModuleOp module) {
  llvm::SetVector<Operation *> ops;
  if (witness.kind == DifferenceKind::Value || witness.kind == DifferenceKind::MorePoison)
    module.getBody()->walk([&](Operation *op) {
      if (op->getNumResults() != 0 && SourceSite::of(op).line == witness.beforeSite.line)
        ops.insert(op);
    });
  if (ops.empty())
    return motifOf(module);

  std::set<uint64_t> motif;
  for (size_t next = 0; next < ops.size(); ++next) {
    Operation *op = ops[next];
    add(op, motif);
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
  return {motif.begin(), motif.end()};
}

} // namespace assay
