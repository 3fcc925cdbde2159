#include "tests/native/workarounds/Parts.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace assay::native {
namespace {

namespace arith = mlir::arith;
using mlir::Operation;
using mlir::RewriterBase;

bool branchToDefault(RewriterBase &rewriter, Operation *op) {
  auto choice = mlir::dyn_cast<mlir::cf::SwitchOp>(op);
  if (!choice || !choice.getCaseDestinations().empty())
    return false;
  rewriter.replaceOpWithNewOp<mlir::cf::BranchOp>(op, choice.getDefaultDestination(),
                                                  choice.getDefaultOperands());
  return true;
}

bool switchOnCaseNumber(RewriterBase &rewriter, Operation *op) {
  auto choice = mlir::dyn_cast<mlir::scf::IndexSwitchOp>(op);
  if (!choice)
    return false;
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  const auto constant = [&](int64_t value) {
    return integerConstant(builder, builder.getIndexType(), value);
  };
  mlir::Value number = constant(choice.getNumCases());
  for (const auto [index, value] : llvm::enumerate(choice.getCases())) {
    const mlir::Value matches =
        arith::CmpIOp::create(builder, arith::CmpIPredicate::eq, choice.getArg(), constant(value));
    number = arith::SelectOp::create(builder, matches, constant(index), number);
  }
  choice.getArgMutable().set(number);
  choice.setCases(llvm::to_vector(llvm::seq<int64_t>(choice.getNumCases())));
  return true;
}

} // namespace

std::vector<Workaround> controlFlowWorkarounds() {
  return {
      {"switch-without-cases",
       "Translation to LLVM IR crashes on a `cf.switch` with only a default", Stage::Source,
       branchToDefault},
      {"index-switch-selector", "`scf.index_switch` is lowered with a 32-bit selector",
       Stage::Source, switchOnCaseNumber},
  };
}

} // namespace assay::native
