// Tells MLIR's inliner which util calls and ops it may inline.

#include "dialect/UtilOps.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Transforms/InliningUtils.h"

using namespace mlir;

namespace assay::util {
namespace {

/// A policy that we cannot read may forbid inlining, so it does.
bool policyAllowsInlining(Operation *op) {
  Attribute policy = op->getAttr("inlining_policy");
  return !policy || isa<InlineAlwaysAttr>(policy);
}

struct UtilInliner : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;

  bool isLegalToInline(Operation *call, Operation *callee, bool) const override {
    return policyAllowsInlining(call) && policyAllowsInlining(callee);
  }

  bool isLegalToInline(Region *, Region *, bool, IRMapping &) const override { return true; }

  bool isLegalToInline(Operation *op, Region *, bool, IRMapping &) const override {
    // The inliner erases the terminator of a lone block, and expects it to give the results.
    if (isa<UnreachableOp>(op))
      return !op->getParentRegion()->hasOneBlock();
    return op->isRegistered();
  }

  void handleTerminator(Operation *op, Block *continuation) const override {
    if (!isa<ReturnOp>(op))
      return;
    OpBuilder builder(op);
    cf::BranchOp::create(builder, op->getLoc(), continuation, op->getOperands());
    op->erase();
  }

  void handleTerminator(Operation *op, ValueRange callResults) const override {
    for (auto [result, returned] : llvm::zip_equal(callResults, op->getOperands()))
      result.replaceAllUsesWith(returned);
  }
};

} // namespace

void UtilDialect::addInliner() { addInterfaces<UtilInliner>(); }

} // namespace assay::util
