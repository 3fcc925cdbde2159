// IREE's `vm` dialect, as its runtime executes it. Ops are read by name, as those of `util` are.

#include "interpreter/semantics/ControlRules.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ScalarRules.h"
#include "interpreter/semantics/Types.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"

namespace assay {

using core::Builder;
using core::Reg;
using mlir::Operation;

static void jumpAlongEdge(Lowering &lowering, Operation *op, unsigned edge) {
  auto branch = mlir::dyn_cast<mlir::BranchOpInterface>(op);
  if (!branch)
    return lowering.giveUp(op, quotedName(op) + " where its dialect is not loaded");
  lowering.jumpTo(op->getSuccessor(edge), branch.getSuccessorOperands(edge).getForwardedOperands());
}

static void lowerBranchUnlessZero(Lowering &lowering, Operation *op) {
  lowering.leaveIf(lowering.isZero(lowering.value(op->getOperand(0))),
                   [&] { jumpAlongEdge(lowering, op, 1); });
  jumpAlongEdge(lowering, op, 0);
}

/// The verifier does not compare a return with its function.
static void lowerUncheckedReturn(Lowering &lowering, Operation *op) {
  const auto type = op->getParentOp()->getAttrOfType<mlir::TypeAttr>("function_type");
  if (llvm::equal(op->getOperandTypes(),
                  type ? mlir::cast<mlir::FunctionType>(type.getValue()).getResults()
                       : llvm::ArrayRef<mlir::Type>()))
    return lowerReturn(lowering, op);
  lowering.undefined("a return that does not match its function's results");
}

/// Only the low bits of the amount count.
static ScalarRule maskedShiftRule(core::Primitive direction) {
  return [=](Builder &b, const ScalarOp &op) {
    const Reg amount = b.resize(core::Primitive::ZExt, op.rhs(), op.resultType);
    return b.apply(
        direction, op.lhs(),
        b.apply(core::Primitive::And, amount, b.integer(op.resultType, op.resultType.width() - 1)));
  };
}

static ScalarRule comparisonToIntegerRule(std::string predicate) {
  return [predicate = std::move(predicate)](Builder &b, const ScalarOp &op) {
    const Reg rhs = op.operands.size() == 1 ? b.integer(op.lhs().type, 0) : op.rhs();
    return b.resize(core::Primitive::ZExt, compareIntegers(b, predicate, op.lhs(), rhs),
                    op.resultType);
  };
}

/// Extends the low `width` bits of the operand.
static ScalarRule lowBitsRule(core::Primitive extension, unsigned width) {
  return [=](Builder &b, const ScalarOp &op) {
    return b.resize(extension, b.resize(extension, op.lhs(), core::ScalarType::integer(width)),
                    op.resultType);
  };
}

/// `type` is "i32" or "i64".
static void addVMArithmetic(Semantics &semantics, llvm::StringRef type) {
  using enum core::Primitive;
  const auto add = [&](llvm::StringRef operation, llvm::StringRef suffix, ScalarRule rule) {
    semantics.addScalar(("vm." + operation + "." + type + suffix).str(), {}, std::move(rule));
  };
  for (const auto &[name, primitive] :
       {std::pair("add", Add), {"sub", Sub}, {"mul", Mul}, {"and", And}, {"or", Or}, {"xor", Xor}})
    add(name, "", primitiveRule(primitive));
  add("shl", "", maskedShiftRule(Shl));
  add("fma", "", [](Builder &b, const ScalarOp &op) {
    return b.apply(Add, b.apply(Mul, op.lhs(), op.rhs()), op.operands[2]);
  });
  add("not", "", [](Builder &b, const ScalarOp &op) {
    return b.apply(Xor, op.lhs(), b.integer(op.resultType, -1));
  });
  add("abs", "", [](Builder &b, const ScalarOp &op) {
    return b.select(b.isNegative(op.lhs()), b.apply(Sub, b.integer(op.resultType, 0), op.lhs()),
                    op.lhs());
  });
  add("select", "", [](Builder &b, const ScalarOp &op) {
    return b.select(b.isZero(op.operands[0]), op.operands[2], op.operands[1]);
  });
  add("cmp.eq", "", comparisonToIntegerRule("eq"));
  add("cmp.ne", "", comparisonToIntegerRule("ne"));
  add("cmp.nz", "", comparisonToIntegerRule("ne"));

  for (const Signedness signedness : {Signedness::Signed, Signedness::Unsigned}) {
    const std::string letter = signedness == Signedness::Signed ? "s" : "u";
    const std::string suffix = "." + letter;
    add("div", suffix, divisionRule(signedness, Rounding::TowardZero));
    add("rem", suffix, remainderRule(signedness));
    add("min", suffix, minimumRule(signedness));
    add("max", suffix, maximumRule(signedness));
    add("shr", suffix, maskedShiftRule(signedness == Signedness::Signed ? AShr : LShr));
    for (const auto &[name, predicate] :
         {std::pair("cmp.lt", "lt"), {"cmp.lte", "le"}, {"cmp.gt", "gt"}, {"cmp.gte", "ge"}})
      add(name, suffix, comparisonToIntegerRule(letter + predicate));
  }
}

static void addVMState(Semantics &semantics, const std::string &type) {
  semantics.add("vm.const." + type, {"value"}, [](Lowering &lowering, Operation *op) {
    lowering.bindConstant(op, op->getAttr("value"));
  });
  semantics.addScalar("vm.const." + type + ".zero", {},
                      [](Builder &b, const ScalarOp &op) { return b.integer(op.resultType, 0); });
  semantics.addDeclaration(
      "vm.global." + type,
      {"sym_name", "type", "sym_visibility", "is_mutable", "initial_value", "ordinal"},
      declareIreeGlobal);
  semantics.add("vm.global.load." + type, {"global", "is_immutable"}, lowerGlobalLoad);
  semantics.add("vm.global.store." + type, {"global"}, lowerGlobalStore);
}

void addVMSemantics(Semantics &semantics) {
  using enum core::Primitive;
  semantics.addDeclaration("vm.module", {"sym_name", "sym_visibility"},
                           &ModuleLowering::declareModule);
  semantics.addDeclaration("vm.module_terminator", {}, [](ModuleLowering &, Operation *) {});
  for (const llvm::StringRef name : {"vm.func", "vm.import"})
    semantics.addDeclaration(
        name,
        {"sym_name", "function_type", "sym_visibility", "arg_attrs", "res_attrs", "is_optional"},
        [](ModuleLowering &module, Operation *op) {
          module.declareFunction(op, NestedVisibility::Public);
        });
  semantics.addDeclaration("vm.export", {"function_ref", "export_name"},
                           &ModuleLowering::declareExport);
  semantics.addDeclaration("vm.initializer", {"function_type"},
                           &ModuleLowering::declareInitializer);
  semantics.addForAnyType("vm.call", {"callee", "arg_attrs", "res_attrs"}, lowerCall);
  semantics.addForAnyType("vm.return", {}, lowerUncheckedReturn);
  semantics.addForAnyType(
      "vm.br", {}, [](Lowering &lowering, Operation *op) { jumpAlongEdge(lowering, op, 0); });
  semantics.addForAnyType("vm.cond_br", {}, lowerBranchUnlessZero);
  semantics.add("vm.fail", {"message"}, [](Lowering &lowering, Operation *op) {
    const auto message = op->getAttrOfType<mlir::StringAttr>("message");
    // The caller sees the status.
    lowering.print("status", lowering.value(op->getOperand(0)));
    lowering.trap(message ? message.getValue() : "the call fails");
  });

  for (const char *type : {"i32", "i64"}) {
    addVMState(semantics, type);
    addVMArithmetic(semantics, type);
  }
  semantics.addScalar("vm.trunc.i32.i8", {}, lowBitsRule(ZExt, 8));
  semantics.addScalar("vm.trunc.i32.i16", {}, lowBitsRule(ZExt, 16));
  semantics.addScalar("vm.trunc.i64.i32", {}, lowBitsRule(ZExt, 32));
  for (const auto &[types, width] : {std::pair("i8.i32", 8), {"i16.i32", 16}, {"i32.i64", 32}}) {
    semantics.addScalar(std::string("vm.ext.") + types + ".s", {}, lowBitsRule(SExt, width));
    semantics.addScalar(std::string("vm.ext.") + types + ".u", {}, lowBitsRule(ZExt, width));
  }
}

} // namespace assay
