#include "bench/proofs/Mutation.h"

#include "harness/input/FirstError.h"
#include "verify/StructuralEquality.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Verifier.h"

namespace assay::bench {

using llvm::APInt;
using mlir::Operation;

namespace {

/// The number that a constant gives, or that a global starts with.
std::optional<mlir::NamedAttribute> findNumber(Operation *op) {
  for (const mlir::NamedAttribute attribute : op->getAttrDictionary())
    if ((attribute.getName() == "value" || attribute.getName() == "initial_value") &&
        mlir::isa<mlir::IntegerAttr, mlir::FloatAttr>(attribute.getValue()))
      return attribute;
  return std::nullopt;
}

APInt nudge(APInt bits, Random &random) {
  switch (random() % 3) {
  case 0:
    return ++bits;
  case 1:
    return --bits;
  default:
    bits.flipBit(random() % bits.getBitWidth());
    return bits;
  }
}

void changeConstant(Operation *op, Random &random) {
  const mlir::NamedAttribute number = *findNumber(op);
  if (const auto integer = mlir::dyn_cast<mlir::IntegerAttr>(number.getValue()))
    return op->setAttr(number.getName(), mlir::IntegerAttr::get(integer.getType(),
                                                                nudge(integer.getValue(), random)));
  const auto real = mlir::cast<mlir::FloatAttr>(number.getValue());
  const llvm::APFloat nudged(real.getValue().getSemantics(),
                             nudge(real.getValue().bitcastToAPInt(), random));
  op->setAttr(number.getName(), mlir::FloatAttr::get(real.getType(), nudged));
}

void changeOperand(Operation *op, Random &random) {
  mlir::OpOperand &operand = op->getOpOperand(random() % op->getNumOperands());
  const mlir::DominanceInfo dominance;
  llvm::SmallVector<mlir::Value> others;
  const auto offer = [&](mlir::ValueRange values) {
    for (const mlir::Value value : values)
      if (value != operand.get() && value.getType() == operand.get().getType() &&
          dominance.properlyDominates(value, op))
        others.push_back(value);
  };
  op->getParentWithTrait<mlir::OpTrait::IsIsolatedFromAbove>()->walk([&](mlir::Block *block) {
    offer(block->getArguments());
    for (Operation &other : *block)
      offer(other.getResults());
  });
  if (!others.empty())
    operand.set(drawFrom(others, random));
}

template <typename Comparison>
void drawPredicate(Comparison comparison, unsigned last, Random &random) {
  comparison.setPredicate(static_cast<decltype(comparison.getPredicate())>(random() % (last + 1)));
}

void changePredicate(Operation *op, Random &random) {
  using namespace mlir;
  if (auto integers = dyn_cast<arith::CmpIOp>(op))
    drawPredicate(integers, arith::getMaxEnumValForCmpIPredicate(), random);
  else if (auto floats = dyn_cast<arith::CmpFOp>(op))
    drawPredicate(floats, arith::getMaxEnumValForCmpFPredicate(), random);
  else
    cast<index::CmpOp>(op).setPred(static_cast<index::IndexCmpPredicate>(
        random() % (index::getMaxEnumValForIndexCmpPredicate() + 1)));
}

void changeTarget(Operation *op, Random &random) {
  mlir::BlockOperand &target = op->getBlockOperands()[random() % op->getNumSuccessors()];
  llvm::SmallVector<mlir::Block *> others;
  for (mlir::Block &block : llvm::drop_begin(*op->getParentRegion()))
    if (&block != target.get() &&
        llvm::equal(block.getArgumentTypes(), target.get()->getArgumentTypes()))
      others.push_back(&block);
  if (!others.empty())
    target.set(drawFrom(others, random));
}

void swapArms(Operation *op, Random &) {
  if (auto branch = mlir::dyn_cast<mlir::cf::CondBranchOp>(op)) {
    mlir::OpBuilder builder(op);
    mlir::cf::CondBranchOp::create(builder, op->getLoc(), branch.getCondition(),
                                   branch.getFalseDest(), branch.getFalseDestOperands(),
                                   branch.getTrueDest(), branch.getTrueDestOperands());
    return op->erase();
  }
  mlir::Region first;
  first.takeBody(op->getRegion(0));
  op->getRegion(0).takeBody(op->getRegion(1));
  op->getRegion(1).takeBody(first);
}

constexpr std::array ofValues = {
    Mutation{"constant", [](Operation *op) { return findNumber(op).has_value(); }, changeConstant},
    Mutation{"operand", [](Operation *op) { return op->getNumOperands() != 0; }, changeOperand},
    Mutation{"predicate",
             [](Operation *op) {
               return mlir::isa<mlir::arith::CmpIOp, mlir::arith::CmpFOp, mlir::index::CmpOp>(op);
             },
             changePredicate},
    Mutation{"branch target", [](Operation *op) { return op->hasSuccessors(); }, changeTarget},
    Mutation{"swapped arms",
             [](Operation *op) {
               return mlir::isa<mlir::cf::CondBranchOp, mlir::scf::IfOp, mlir::scf::IndexSwitchOp>(
                          op) &&
                      op->getNumRegions() != 1;
             },
             swapArms},
};

} // namespace

llvm::ArrayRef<Mutation> valueMutations() { return ofValues; }

std::optional<Mutant> mutate(mlir::ModuleOp original, llvm::ArrayRef<Mutation> mutations,
                             uint64_t seed, llvm::function_ref<bool(Operation *)> filter) {
  constexpr unsigned mostAttempts = 32;
  const FirstError silence(*original.getContext());
  Random random(seed);
  for (unsigned attempt = 0; attempt < mostAttempts; ++attempt) {
    const Mutation mutation = drawFrom(mutations, random);
    mlir::OwningOpRef<mlir::ModuleOp> module = original.clone();
    llvm::SmallVector<Operation *> sites;
    module->getBody()->walk([&](Operation *op) {
      if (mutation.fits(op) && (!filter || filter(op)))
        sites.push_back(op);
    });
    if (sites.empty())
      continue;
    mutation.apply(drawFrom(sites, random), random);
    if (mlir::succeeded(mlir::verify(*module)) && !areIdentical(original, *module))
      return Mutant{mutation.name, std::move(module)};
  }
  return std::nullopt;
}

} // namespace assay::bench
