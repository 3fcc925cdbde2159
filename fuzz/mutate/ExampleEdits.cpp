#include "fuzz/mutate/ExampleEdits.h"

#include "fuzz/mutate/Splicer.h"
#include "harness/definitions/Probe.h"
#include "harness/definitions/TypePatterns.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace assay::mutate {

bool addExample(Mutant &mutant) {
  return splice(mutant, mutant.context.examples->pickOp(mutant.random));
}

bool swapForExample(Mutant &mutant) {
  ExampleModules &examples = *mutant.context.examples;
  Operation *op = mutant.pickOp([&](Operation *each) {
    return isCopyable(each) && each->getNumRegions() == 0 &&
           llvm::is_contained(examples.examples.opNames(), each->getName().getStringRef());
  });
  if (!op)
    return false;
  if (Operation *named =
          mutant.below(2) == 0 ? examples.pickNamedLike(op, mutant.random) : nullptr) {
    const NamedAttrList attributes = attributesOf(named);
    const auto others = llvm::filter_to_vector(attributes, [&](NamedAttribute each) {
      return each.getName() != "operandSegmentSizes" &&
             attributeOf(op, each.getName()) != each.getValue();
    });
    if (!others.empty()) {
      const NamedAttribute other = others[mutant.below(others.size())];
      setAttribute(op, other.getName(), other.getValue());
      return true;
    }
  }
  Operation *typed = examples.pickTypedLike(op, mutant.random);
  if (!typed || (typed->getName() == op->getName() && attributesOf(typed) == attributesOf(op)))
    return false;
  Operation *copy = OpBuilder(op).clone(*typed);
  copy->setOperands(op->getOperands());
  op->replaceAllUsesWith(copy);
  op->erase();
  return true;
}

static Type drawTypeLike(Mutant &mutant, Type type) {
  Builder builder(type.getContext());
  if (type.isFloat())
    return type.isF32() ? builder.getF64Type() : builder.getF32Type();
  return builder.getIntegerType(8U << mutant.below(4));
}

bool convertThereAndBack(Mutant &mutant) {
  OpOperand *use = mutant.pickOperand();
  if (!use || !use->get().getType().isIntOrIndexOrFloat())
    return false;
  ExampleModules &examples = *mutant.context.examples;
  const std::array steps = {examples.pickConversion(mutant.random),
                            examples.pickConversion(mutant.random)};
  const Type own = use->get().getType();
  const std::array types = {drawTypeLike(mutant, own), own};
  if (llvm::is_contained(steps, nullptr) || types.front() == own)
    return false;
  OpBuilder builder(use->getOwner());
  for (const auto [step, type] : llvm::zip_equal(steps, types)) {
    Operation *conversion = builder.clone(*step);
    conversion->setOperand(0, use->get());
    conversion->getResult(0).setType(type);
    use->set(conversion->getResult(0));
  }
  return true;
}

bool retypeFunction(Mutant &mutant) {
  Operation *op = mutant.pickOp([](Operation *each) {
    return each->getNumResults() != 0 && each->getResult(0).getType().isSignlessIntOrFloat() &&
           !each->getResult(0).getType().isInteger(1);
  });
  auto function = dyn_cast_if_present<func::FuncOp>(op ? mutant.uncalledFunctionOf(op) : nullptr);
  if (!function)
    return false;
  const Type from = op->getResult(0).getType();
  const Type to = drawTypeLike(mutant, from);
  const definitions::TypeVariables variables{{llvm::formatv("{0}", from)}, {}};
  definitions::TypeBindings bindings(variables);
  bindings.match(from, to);
  OwningOpRef<func::FuncOp> retyped = from == to ? nullptr : bindings.specialize(function);
  if (!retyped)
    return false;
  function.setType(retyped->getFunctionType());
  function.getBody().takeBody(retyped->getBody());
  return true;
}

void startAfresh(Mutant &mutant) {
  ModuleOp module = mutant.module;
  module.getBody()->clear();
  module.getContext()->loadDialect<func::FuncDialect>();
  auto builder = ImplicitLocOpBuilder::atBlockEnd(module.getLoc(), module.getBody());
  builder.setInsertionPointToEnd(
      func::FuncOp::create(builder, "f", builder.getFunctionType({}, {})).addEntryBlock());
  func::ReturnOp::create(builder);
}

void keepOneFunction(Mutant &mutant) {
  ModuleOp module = mutant.module;
  Operation *kept = mutant.pickOp([](Operation *op) { return !isTerminator(op); });
  kept = kept ? module.getBody()->findAncestorOpInBlock(*kept) : nullptr;
  if (!kept)
    return;
  SymbolTableCollection symbols;
  const SetVector<Operation *> needed = definitions::findNamedSymbols(kept, module, symbols);
  for (Operation &op : llvm::make_early_inc_range(module))
    if (&op != kept && symbolNameOf(&op) && !needed.contains(&op))
      op.erase();
}

} // namespace assay::mutate
