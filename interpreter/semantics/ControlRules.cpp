#include "interpreter/semantics/ControlRules.h"

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Promises.h"
#include "interpreter/semantics/Types.h"

namespace assay {

using core::Reg;
using core::Symbol;
using mlir::Operation;

void yieldInto(Lowering &lowering, mlir::Region &region, llvm::ArrayRef<Reg> targets,
               core::BlockId next) {
  if (region.empty())
    return lowering.jump(next);
  lowering.inlineRegion(region, [&](Operation *yield) {
    lowering.assign(targets, lowering.values(yield->getOperands()));
    lowering.jump(next);
  });
}

void lowerIfElse(Lowering &lowering, Operation *op, Reg condition) {
  const Registers results = lowering.bindVariables(op->getResults());
  const core::BlockId done = lowering.newBlock();
  lowering.leaveIf(condition, [&] { yieldInto(lowering, op->getRegion(0), results, done); });
  yieldInto(lowering, op->getRegion(1), results, done);
  lowering.startBlock(done);
}

void assumeSmallIndices(Lowering &lowering, llvm::ArrayRef<Reg> indices) {
  const Model &model = lowering.model();
  if (model.keepsPromises && model.assumes(Assumption::SmallIndices))
    for (const Reg index : indices)
      lowering.excludedIf(reachesPowerOfTwo(lowering, index, model.indexWidth / 2),
                          "an index is not small");
}

void limitIterationSpace(Lowering &lowering, const LoopBounds &bounds) {
  const Model &model = lowering.model();
  assumeSmallIndices(lowering, {bounds.lower, bounds.upper, bounds.step});
  if (!model.keepsPromises || model.indexWidth <= sizeBits)
    return;
  using enum core::Primitive;
  const Reg extent = lowering.apply(Sub, bounds.upper, bounds.lower);
  const Reg most = lowering.integer(extent.type, (int64_t{1} << sizeBits) - 1);
  excludeFromInputIf(lowering,
                     lowering.both(lowering.apply(SLess, bounds.lower, bounds.upper),
                                   lowering.apply(ULess, most, extent)),
                     "the range of a loop is too long, or poison");
}

void lowerCarryingLoop(Lowering &lowering, Operation *op, const LoopBounds &bounds,
                       mlir::ValueRange initial) {
  mlir::Region &body = op->getRegion(0);
  const Registers carried = lowering.bindVariables(body.getArguments().drop_front());
  lowering.assign(carried, lowering.values(initial));
  countedLoop(lowering, bounds, [&](Reg counter, NextIteration next) {
    lowering.bind(body.getArgument(0), counter);
    lowering.inlineRegion(body, [&](Operation *yield) {
      lowering.assign(carried, lowering.values(yield->getOperands()));
      next();
    });
  });
  lowering.bind(op->getResults(), carried);
}

Reg referenceTo(Lowering &lowering, core::FunctionId function) {
  return lowering.integer(core::ScalarType::reference(), lowering.module().referenceTo(function));
}

void callIndirectly(Lowering &lowering, Operation *op, Reg callee) {
  const mlir::ValueRange operands = op->getOperands().drop_front();
  const auto type = mlir::FunctionType::get(op->getContext(), operands, op->getResultTypes());
  const auto dispatch = [&](llvm::ArrayRef<Reg> arguments, llvm::ArrayRef<Reg> results) {
    const core::BlockId done = lowering.newBlock();
    for (const core::FunctionId candidate : lowering.module().indirectCallees(type))
      lowering.leaveIf(lowering.equal(callee, referenceTo(lowering, candidate)), [&] {
        lowering.callCandidate(candidate, arguments, results);
        lowering.jump(done);
      });
    lowering.undefined("call of a null or poison function");
    lowering.startBlock(done);
  };
  callWithPromises(lowering, op, operands, dispatch);
}

void lowerCall(Lowering &lowering, Operation *op) {
  const Symbol *callee = lowering.symbol(op, "callee", Symbol::Kind::Function);
  if (callee && isInterposable(callee->op))
    lowering.lowerOpaque(op, "a call to @" + callee->name + ", which the linker may replace");
  else if (callee && !lowerRuntimeCall(lowering, op, *callee))
    callWithPromises(lowering, op, op->getOperands(),
                     [&](llvm::ArrayRef<Reg> arguments, llvm::ArrayRef<Reg> results) {
                       lowering.call(callee->id, arguments, results);
                     });
}

void lowerReturn(Lowering &lowering, Operation *op) {
  if (!lowering.isInFunctionBody(op))
    return lowering.lowerOpaque(op, "a return from an op without semantics");
  lowering.returnFromFunction(lowering.values(op->getOperands()));
}

std::optional<core::GlobalId> accessedGlobal(Lowering &lowering, Operation *op, mlir::Type type) {
  const Symbol *global = lowering.symbol(op, "global", Symbol::Kind::Global);
  if (!global)
    return std::nullopt;
  const bool isBuffer =
      lowering.module().program().globals[global->id].storage != core::Storage::Variable;
  if (global->type == type && !isBuffer)
    return global->id;
  lowering.giveUp(op, "an access to @" + global->name + " at another type");
  return std::nullopt;
}

void lowerGlobalLoad(Lowering &lowering, Operation *op) {
  const mlir::Type type = op->getResult(0).getType();
  const std::optional<core::GlobalId> global = accessedGlobal(lowering, op, type);
  if (!global)
    return;
  Registers parts;
  for (const size_t part : llvm::seq(registerTypesOf(type, lowering.model()).size()))
    parts.push_back(lowering.loadGlobal(*global + part));
  lowering.bind(op->getResults(), parts);
}

void lowerGlobalStore(Lowering &lowering, Operation *op) {
  const mlir::Value value = op->getOperand(0);
  if (const auto global = accessedGlobal(lowering, op, value.getType()))
    for (const auto [part, reg] : llvm::enumerate(lowering.values(value)))
      lowering.storeGlobal(*global + part, reg);
}

} // namespace assay
