// The attributes of the llvm dialect on `func.func`: promises, and the calling convention. The
// module keeps each promise that is its own to keep. LlvmOps.h has the dialect's ops.
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Rates.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/LlvmOps.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace assay::generate {

using LLVM::LLVMDialect;

static bool wantsAttribute(Draft &draft) { return draft.choices.chance(rates::attributes); }

static func::FuncOp opOf(Draft &draft, const Function &function) {
  return draft.module.lookupSymbol<func::FuncOp>(function.name);
}

/// The attributes that any parameter or result of this slot may have.
static NamedAttrList drawSlotAttributes(Draft &draft, Slot slot) {
  NamedAttrList attributes;
  const UnitAttr unit = draft.builder.getUnitAttr();
  if (isScalar(slot.type) && !slot.mayBePoison && wantsAttribute(draft))
    attributes.set(LLVMDialect::getNoUndefAttrName(), unit);
  if (isInteger(slot.type) && draft.widthOf(slot.type) < 32 && wantsAttribute(draft))
    attributes.set(
        draft.choices.among({LLVMDialect::getZExtAttrName(), LLVMDialect::getSExtAttrName()}),
        unit);
  return attributes;
}

static void addSlotAttributes(Draft &draft, const Function &function) {
  func::FuncOp op = opOf(draft, function);
  for (const auto [position, slot] : llvm::enumerate(function.parameters))
    op.setArgAttrs(position, drawSlotAttributes(draft, slot).getAttrs());
  // Several results become one struct, which takes no attributes.
  if (function.results.size() == 1)
    op.setResultAttrs(0, drawSlotAttributes(draft, function.results.front()).getAttrs());
}

static bool isOnlyLoadedFrom(Value buffer) {
  return llvm::all_of(buffer.getUsers(), [](Operation *user) {
    return llvm::is_contained({"affine.load", "memref.dim", "memref.load", "vector.load"},
                              user->getName().getStringRef());
  });
}

/// The function is not listed, so only the environment calls it, and that must keep `noalias`.
static void emitAnnotatedEntryPoint(Draft &draft) {
  const Function function = defineEntryPoint(draft, funcFunctions);
  addSlotAttributes(draft, function);
  func::FuncOp op = opOf(draft, function);
  const UnitAttr unit = draft.builder.getUnitAttr();
  for (const BlockArgument argument : op.getArguments()) {
    if (!isa<MemRefType>(argument.getType()) || !wantsAttribute(draft))
      continue;
    op.setArgAttr(argument.getArgNumber(), LLVMDialect::getNoAliasAttrName(), unit);
    if (isOnlyLoadedFrom(argument) && wantsAttribute(draft))
      op.setArgAttr(argument.getArgNumber(), LLVMDialect::getReadonlyAttrName(), unit);
  }
  if (wantsAttribute(draft))
    op->setAttr(LLVMDialect::getEmitCWrapperAttrName(), unit);
}

static bool hasRoomForRange(Type type) {
  return isInteger(type) && type.getIntOrFloatBitWidth() >= 8;
}

/// Clamps `value`, and returns the range that this gives it.
static Attribute clampToRange(Draft &draft, Value &value) {
  const int64_t most = draft.choices.among({1, 3, 7, 10, 100});
  value = compute(draft, draft.choices.among({Arithmetic::And, Arithmetic::MinU}), value, most);
  return LLVM::ConstantRangeAttr::get(value.getContext(), draft.widthOf(value.getType()), 0,
                                      most + 1);
}

/// A call of a new function that only computes. It is not listed, so it has no other caller.
static void emitAnnotatedCallee(Draft &draft) {
  const Slot slot = defined(pickType(draft, hasRoomForRange));
  Function callee{&funcFunctions, draft.newName('f'), /*isPublic=*/false, {slot, slot}, {slot}};
  Values arguments = pickOperands(draft, callee.parameters);
  const Attribute argumentRange =
      wantsAttribute(draft) ? clampToRange(draft, arguments[0]) : nullptr;
  define(draft, callee, Results::AsDeclared, [&] {
    const llvm::SaveAndRestore onlyComputes(draft.onlyComputes, true);
    emitArithmetic(draft, draft.choices.between(1, 4));
  });
  func::FuncOp op = opOf(draft, callee);
  Attribute resultRange;
  if (op.getBody().hasOneBlock() && wantsAttribute(draft)) {
    Operation *exit = op.front().getTerminator();
    Place end{&op.front()};
    const Visit guard(draft, end);
    Value result = exit->getOperand(0);
    resultRange = clampToRange(draft, result);
    exit->setOperand(0, result);
    exit->moveAfter(result.getDefiningOp());
  }

  addSlotAttributes(draft, callee);
  if (argumentRange)
    op.setArgAttr(0, LLVMDialect::getRangeAttrName(), argumentRange);
  if (resultRange)
    op.setResultAttr(0, LLVMDialect::getRangeAttrName(), resultRange);
  if (wantsAttribute(draft))
    op->setAttr(LLVMDialect::getReadnoneAttrName(), draft.builder.getUnitAttr());
  if (wantsAttribute(draft))
    op->setAttr("llvm.linkage", LLVM::LinkageAttr::get(op.getContext(), LLVM::Linkage::Internal));
  emitCall(draft, callee, arguments);
}

void addLlvmEntries(Table &table) {
  table.add({.ops = namesOf<func::FuncOp, func::ReturnOp>(),
             .precondition = always,
             .weight = 28,
             .emit = emitAnnotatedEntryPoint,
             .role = Role::EntryPoint,
             .share = rates::annotatedModules});
  table.add(
      {.ops = namesOf<func::FuncOp, func::CallOp, arith::AndIOp, arith::MinUIOp>(),
       .precondition =
           [](const Draft &draft) { return canNest(draft) && draft.mix.hasType(hasRoomForRange); },
       .weight = 16,
       .emit = emitAnnotatedCallee,
       .share = rates::annotatedModules});
  addLlvmScalarEntries(table);
  addLlvmStructureEntries(table);
  addLlvmMemoryEntries(table);
}

} // namespace assay::generate
