// The func dialect: functions, calls and function values.
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/SymbolOps.h"
#include "fuzz/generate/dialects/Dialects.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

using namespace mlir;

namespace assay::generate {

static Operation *declareFuncFunction(Draft &draft, const Function &function) {
  auto op = createAtTopLevel<func::FuncOp>(draft, function.name.getValue(), function.type());
  if (draft.choices.chance(8))
    op.setNoInline(true);
  return op;
}

static Operation *createFuncCall(Draft &draft, const Function &callee, ValueRange arguments) {
  auto op = draft.create<func::CallOp>(callee.name, typesOf(callee.results), arguments);
  if (draft.choices.chance(4))
    op.setNoInline(true);
  return op;
}

const FunctionKind funcFunctions = {declareFuncFunction, createReturn<func::ReturnOp>,
                                    createFuncCall,
                                    /*isScope=*/true};

// A function value may stand for any function of its type. All such functions therefore take and
// return only scalars that are not poison, and cost at most this many ops.
static constexpr unsigned maxIndirectCost = 40;

static Slots definedSlots(TypeRange types) {
  return llvm::to_vector<4>(llvm::map_range(types, defined));
}

static void emitIndirectCall(Draft &draft, Value callee) {
  auto type = cast<FunctionType>(callee.getType());
  Values arguments = pickOperands(draft, definedSlots(type.getInputs()));
  draft.budget.spend(maxIndirectCost);
  draft.offer(draft.create<func::CallIndirectOp>(callee, arguments).getResults(),
              definedSlots(type.getResults()));
}

/// A new function of `type`, as a value. If the function turns out too costly, this calls it
/// directly and returns null.
static Value makeFunctionValue(Draft &draft, FunctionType type) {
  Function function{&funcFunctions, draft.newName('f'), /*isPublic=*/false,
                    definedSlots(type.getInputs()), definedSlots(type.getResults())};
  define(draft, function, Results::AsDeclared, [&] { fillSome(draft); });
  draft.symbols.functions.push_back(function);
  if (function.cost > maxIndirectCost) {
    emitCall(draft, function, pickOperands(draft, function.parameters));
    return nullptr;
  }
  auto make = [type, name = FlatSymbolRefAttr::get(function.name)](Draft &draft) -> Value {
    return draft.create<func::ConstantOp>(type, name);
  };
  draft.symbols.addHandleType({type, /*mayLeaveModule=*/false, make, emitIndirectCall});
  return make(draft);
}

static void emitFunctionValues(Draft &draft) {
  SmallVector<Type, 2> inputs;
  for (unsigned count = draft.choices.among({1, 0, 1, 2}); count > 0; --count)
    inputs.push_back(draft.choices.among(draft.mix.types));
  FunctionType type = draft.builder.getFunctionType(inputs, draft.choices.among(draft.mix.types));

  Value value = makeFunctionValue(draft, type);
  if (!value)
    return;
  Value other = draft.choices.chance(60) ? makeFunctionValue(draft, type) : nullptr;
  if (other && draft.table.allows<arith::ArithDialect>() && draft.choices.chance(60))
    value = draft.create<arith::SelectOp>(pickCondition(draft), value, other);
  else if (other)
    draft.offer(other);
  draft.offer(value);
}

void addFuncEntries(Table &table) {
  addEntryPoint(table, funcFunctions, namesOf<func::FuncOp, func::ReturnOp>(), 14);
  addCalls(table, funcFunctions, namesOf<func::FuncOp, func::ReturnOp, func::CallOp>());
  table.add({namesOf<func::ConstantOp, func::CallIndirectOp>(), canNest, 6, emitFunctionValues});
  table.add(usingHandle(
      namesOf<func::CallIndirectOp>(), [](Type type) { return isa<FunctionType>(type); }, 60));
  addDivisionGuardEntries(table);
}

} // namespace assay::generate
