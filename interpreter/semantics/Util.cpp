// Ops and attributes are read by name, so that a project's own `util` dialect serves as well.

#include "interpreter/semantics/ControlRules.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Types.h"

namespace assay {

using mlir::Operation;

void declareIreeGlobal(ModuleLowering &module, Operation *op) {
  const mlir::Attribute value = op->getAttr("initial_value");
  const bool isChoice = value ? value.getAbstractAttribute().getName() == "util.uninitialized"
                              : module.model().uninitialized == Uninitialized::Undefined;
  module.declareGlobal(
      op, {.type = op->getAttrOfType<mlir::TypeAttr>("type").getValue(),
           .isMutable = static_cast<bool>(op->getAttr("is_mutable")),
           .initial = isChoice ? core::InitialValue::Choice : core::InitialValue::Constant,
           .value = value,
           .nested = NestedVisibility::Public,
           .followsStartUpOrder = true});
}

/// A pointer reaches one register, so its pointee cannot be a memref or a tensor of dynamic shape.
static bool fitsBehindPointer(Lowering &lowering, Operation *op, mlir::Type type) {
  if (type && registerTypesOf(type, lowering.model()).size() == 1)
    return true;
  lowering.giveUp(op, "a pointer to a value of dynamic size");
  return false;
}

static void lowerAddress(Lowering &lowering, Operation *op) {
  const mlir::Value pointer = op->getResult(0);
  if (!fitsBehindPointer(lowering, op, pointeeOf(pointer.getType())))
    return;
  if (const auto global = accessedGlobal(lowering, op, pointeeOf(pointer.getType())))
    lowering.bind(pointer, lowering.addressOf(*global));
}

static void lowerIndirectLoad(Lowering &lowering, Operation *op) {
  const mlir::Value result = op->getResult(0);
  const mlir::Value pointer = op->getOperand(0);
  if (pointeeOf(pointer.getType()) != result.getType())
    return lowering.giveUp(op, "a load through a pointer at another type");
  if (fitsBehindPointer(lowering, op, result.getType()))
    lowering.bind(result, lowering.load(lowering.value(pointer), lowering.typeOf(result)));
}

static void lowerIndirectStore(Lowering &lowering, Operation *op) {
  const mlir::Value value = op->getOperand(0);
  const mlir::Value pointer = op->getOperand(1);
  if (pointeeOf(pointer.getType()) != value.getType())
    return lowering.giveUp(op, "a store through a pointer at another type");
  if (fitsBehindPointer(lowering, op, value.getType()))
    lowering.store(lowering.value(pointer), lowering.value(value));
}

static void lowerNull(Lowering &lowering, Operation *op) {
  const mlir::Value result = op->getResult(0);
  if (pointeeOf(result.getType()))
    return lowering.bind(result, lowering.integer(lowering.typeOf(result), 0));
  if (isOpaqueType(result.getType(), lowering.model()) && !isPlainData(result.getType()))
    return lowering.bind(result, lowering.token(lowering.typeOf(result), 0));
  lowering.lowerOpaque(op, "'util.null' of a type that is no reference");
}

static void lowerConversion(Lowering &lowering, Operation *op) {
  lowering.bind(op->getResults(),
                lowering.runRegion(op->getRegion(0), lowering.values(op->getOperands())));
}

static void lowerStatusCheck(Lowering &lowering, Operation *op) {
  const auto message = op->getAttrOfType<mlir::StringAttr>("message");
  lowering.leaveIf(lowering.negate(lowering.isZero(lowering.value(op->getOperand(0)))),
                   [&] { lowering.trap(message ? message.getValue() : "the status is not ok"); });
}

void addUtilSemantics(Semantics &semantics) {
  semantics.addDeclaration("util.global",
                           {"sym_name", "type", "sym_visibility", "is_mutable", "initial_value",
                            "inlining_policy", "noinline"},
                           declareIreeGlobal);
  semantics.addForAnyType("util.global.load", {"global", "is_immutable"}, lowerGlobalLoad);
  semantics.addForAnyType("util.global.store", {"global"}, lowerGlobalStore);
  semantics.addForAnyType("util.global.address", {"global", "is_immutable"}, lowerAddress);
  semantics.addForAnyType("util.global.load.indirect", {"is_immutable"}, lowerIndirectLoad);
  semantics.addForAnyType("util.global.store.indirect", {}, lowerIndirectStore);

  semantics.addDeclaration("util.initializer", {"function_type", "arg_attrs", "res_attrs"},
                           &ModuleLowering::declareInitializer);
  semantics.addDeclaration("util.func",
                           {"sym_name", "function_type", "sym_visibility", "tied_operands",
                            "arg_attrs", "res_attrs", "inlining_policy"},
                           [](ModuleLowering &module, Operation *op) {
                             module.declareFunction(op, NestedVisibility::Public);
                           });
  semantics.addForAnyType("util.call", {"callee", "tied_operands", "arg_attrs", "res_attrs"},
                          lowerCall);
  semantics.addForAnyType("util.return", {}, [](Lowering &lowering, Operation *op) {
    if (op->getParentOp()->getName().getStringRef() == "util.hoistable_conversion")
      return lowering.exitRegion(op);
    lowerReturn(lowering, op);
  });
  semantics.addForAnyType("util.hoistable_conversion", {"tag", "inverseTag"}, lowerConversion);
  semantics.add("util.status.check_ok", {"message"}, lowerStatusCheck);
  semantics.addForAnyType("util.null", {}, lowerNull);

  semantics.addForAnyType("util.optimization_barrier", {}, [](Lowering &lowering, Operation *op) {
    lowering.bind(op->getResults(), lowering.values(op->getOperands()));
  });
  semantics.addForAnyType(
      "util.unfoldable_constant", {"value"},
      [](Lowering &lowering, Operation *op) { lowering.bindConstant(op, op->getAttr("value")); });
  for (const llvm::StringRef name : {"util.unreachable", "util.scf.unreachable"})
    semantics.addForAnyType(name, {"message"}, [](Lowering &lowering, Operation *) {
      lowering.undefined("reached unreachable code");
    });
}

} // namespace assay
