#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/ScalarRules.h"

#include "mlir/Dialect/Index/IR/IndexOps.h"

namespace assay {

using core::Builder;
using enum core::Primitive;
using enum Signedness;

static ScalarRule shiftRule(core::Primitive direction) {
  return [=](Builder &b, const ScalarOp &op) { return shift(b, direction, op.lhs(), op.rhs()); };
}

void addIndexSemantics(Semantics &semantics) {
  for (const llvm::StringRef name : {"index.constant", "index.bool.constant"})
    semantics.add(name, {"value"}, [](Lowering &lowering, mlir::Operation *op) {
      lowering.bindConstant(op, op->getAttr("value"));
    });
  semantics.addScalar("index.sizeof", {}, [](Builder &b, const ScalarOp &op) {
    return b.integer(op.resultType, op.resultType.width());
  });
  semantics.addScalar("index.cmp", {"pred"}, [](Builder &b, const ScalarOp &op) {
    const auto predicate = mlir::cast<mlir::index::CmpOp>(op.op).getPred();
    return compareIntegers(b, stringifyEnum(predicate), op.lhs(), op.rhs());
  });

  semantics.addScalar("index.add", {}, primitiveRule(Add));
  semantics.addScalar("index.sub", {}, primitiveRule(Sub));
  semantics.addScalar("index.mul", {}, primitiveRule(Mul));
  semantics.addScalar("index.divs", {}, divisionRule(Signed, Rounding::TowardZero));
  semantics.addScalar("index.divu", {}, divisionRule(Unsigned, Rounding::TowardZero));
  semantics.addScalar("index.ceildivs", {}, divisionRule(Signed, Rounding::Up));
  semantics.addScalar("index.ceildivu", {}, divisionRule(Unsigned, Rounding::Up));
  semantics.addScalar("index.floordivs", {}, divisionRule(Signed, Rounding::Down));
  semantics.addScalar("index.rems", {}, remainderRule(Signed));
  semantics.addScalar("index.remu", {}, remainderRule(Unsigned));

  semantics.addScalar("index.and", {}, primitiveRule(And));
  semantics.addScalar("index.or", {}, primitiveRule(Or));
  semantics.addScalar("index.xor", {}, primitiveRule(Xor));
  semantics.addScalar("index.shl", {}, shiftRule(Shl));
  semantics.addScalar("index.shrs", {}, shiftRule(AShr));
  semantics.addScalar("index.shru", {}, shiftRule(LShr));

  semantics.addScalar("index.mins", {}, minimumRule(Signed));
  semantics.addScalar("index.minu", {}, minimumRule(Unsigned));
  semantics.addScalar("index.maxs", {}, maximumRule(Signed));
  semantics.addScalar("index.maxu", {}, maximumRule(Unsigned));
  semantics.addScalar("index.casts", {}, resizeRule(SExt));
  semantics.addScalar("index.castu", {}, resizeRule(ZExt));
}

} // namespace assay
