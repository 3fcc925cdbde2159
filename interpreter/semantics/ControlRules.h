// The rules that several dialects share for structured control flow, calls and globals.
#pragma once

#include "interpreter/semantics/BuilderUtils.h"
#include "interpreter/semantics/Lowering.h"

namespace assay {

/// Lowers a region whose yielded values go to `targets`, after which control goes to `next`.
void yieldInto(Lowering &lowering, mlir::Region &region, llvm::ArrayRef<core::Reg> targets,
               core::BlockId next);

/// Lowers an op whose two regions, the second perhaps empty, yield its results.
void lowerIfElse(Lowering &lowering, mlir::Operation *op, core::Reg condition);

/// Excludes the scenarios in which the input breaks `Assumption::SmallIndices`, if that is granted.
void assumeSmallIndices(Lowering &lowering, llvm::ArrayRef<core::Reg> indices);
/// For an affine or a parallel loop, whose range is a size and whose bounds are indices.
void limitIterationSpace(Lowering &lowering, const LoopBounds &bounds);

/// Lowers a loop whose body takes the counter and the carried values, and yields the latter.
void lowerCarryingLoop(Lowering &lowering, mlir::Operation *op, const LoopBounds &bounds,
                       mlir::ValueRange initial);

template <typename BranchOp>
void lowerBranch(Lowering &lowering, mlir::Operation *op) {
  auto branch = mlir::cast<BranchOp>(op);
  lowering.jumpTo(branch.getDest(), branch.getDestOperands());
}

template <typename BranchOp>
void lowerConditionalBranch(Lowering &lowering, mlir::Operation *op) {
  auto branch = mlir::cast<BranchOp>(op);
  lowering.leaveIf(lowering.value(branch.getCondition()),
                   [&] { lowering.jumpTo(branch.getTrueDest(), branch.getTrueDestOperands()); });
  lowering.jumpTo(branch.getFalseDest(), branch.getFalseDestOperands());
}

template <typename SwitchOp>
void lowerSwitch(Lowering &lowering, mlir::Operation *op) {
  auto choice = mlir::cast<SwitchOp>(op);
  if (op->getOperand(0).getType().isInteger(0))
    return lowering.lowerOpaque(op, quotedName(op) + " on i0");
  const core::Reg flag = lowering.value(op->getOperand(0));
  lowering.undefinedIfPoison(flag, "control flow depends on poison");
  if (const std::optional<mlir::DenseIntElementsAttr> cases = choice.getCaseValues())
    for (const auto [index, value] : llvm::enumerate(cases->getValues<llvm::APInt>()))
      lowering.leaveIf(lowering.equal(flag, lowering.constant(flag.type, value)), [&] {
        lowering.jumpTo(choice.getCaseDestinations()[index], choice.getCaseOperands(index));
      });
  lowering.jumpTo(choice.getDefaultDestination(), choice.getDefaultOperands());
}

core::Reg referenceTo(Lowering &lowering, core::FunctionId function);
/// For an op whose operands are a function, which `callee` refers to, and then its arguments.
void callIndirectly(Lowering &lowering, mlir::Operation *op, core::Reg callee);
/// Lowers a call that names its function in `callee`.
void lowerCall(Lowering &lowering, mlir::Operation *op);
void lowerReturn(Lowering &lowering, mlir::Operation *op);

/// The global that the op names in `global`, if it has exactly this type. If there is none, the
/// op has been lowered as one without semantics.
std::optional<core::GlobalId> accessedGlobal(Lowering &lowering, mlir::Operation *op,
                                             mlir::Type type);
void lowerGlobalLoad(Lowering &lowering, mlir::Operation *op);
void lowerGlobalStore(Lowering &lowering, mlir::Operation *op);

} // namespace assay
