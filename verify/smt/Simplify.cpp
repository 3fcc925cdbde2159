// Rewrites that keep every bit of a term. They aim to make the two sides meet, not to be complete.

#include "verify/smt/Terms.h"

namespace assay::prover {

using core::Operator;
using llvm::APInt;
using Kind = Node::Kind;
using enum core::Primitive;

std::optional<Term> Terms::simplifyWithConstant(const Operator &op, Term lhs, const APInt &rhs) {
  const core::Primitive primitive = op.primitive;
  const auto isOneOf = [&](std::initializer_list<core::Primitive> primitives) {
    return llvm::is_contained(primitives, primitive);
  };
  if ((rhs.isZero() && isOneOf({Add, Or, Xor, Shl, LShr, AShr})) ||
      (rhs.isOne() && isOneOf({Mul, UDiv})) || (rhs.isAllOnes() && primitive == And))
    return lhs;
  if ((rhs.isZero() && isOneOf({Mul, And})) || (rhs.isAllOnes() && primitive == Or))
    return constant(rhs);
  if (rhs.isZero() && isOneOf({ULess, UMulOverflows, SMulOverflows}))
    return Term::False;
  if (primitive == Sub)
    return apply(Add, lhs, constant(-rhs));
  if (primitive == Equal && rhs.getBitWidth() == 1)
    return rhs.isZero() ? negate(lhs) : lhs;

  const Node inner = node(lhs);
  if (inner.applies(primitive) && isOneOf({Add, Mul, And, Or, Xor}) && valueOf(inner.operands[1]))
    return apply(op, inner.operands[0], apply(op, inner.operands[1], constant(rhs)));
  if (inner.kind == Kind::Ite && valueOf(inner.operands[1]) && valueOf(inner.operands[2])) {
    const Term ifTrue = apply(op, inner.operands[1], constant(rhs));
    return ite(inner.operands[0], ifTrue, apply(op, inner.operands[2], constant(rhs)));
  }
  return std::nullopt;
}

std::optional<Term> Terms::simplifyFloat(const Operator &op, Term lhs, Term rhs) {
  const auto opposite = [&](Term term) -> std::optional<Term> {
    const Node found = node(term);
    return found.applies(FNeg) && found.op.operand == op.operand ? std::optional(found.operands[0])
                                                                 : std::nullopt;
  };
  if (op.primitive == FNeg)
    return opposite(lhs);
  // Converting to the same type changes nothing but a NaN, as these do.
  const Operator keep = Operator::on(FConvert, op.result);
  const auto rhsIs = [&](double value) {
    return valueOf(rhs) && *valueOf(rhs) == op.operand.nearestFloat(value);
  };
  if (((op.primitive == FMul || op.primitive == FDiv) && rhsIs(1.0)) ||
      (op.primitive == FAdd && rhsIs(-0.0)) || (op.primitive == FSub && rhsIs(0.0)))
    return apply(keep, lhs, lhs);
  if (const Node widening = node(lhs);
      op.primitive == FConvert && widening.applies(FConvert) && widening.op.result == op.operand &&
      widening.op.operand == op.result && op.result.width() < op.operand.width())
    return apply(keep, widening.operands[0], lhs);

  if (op.primitive == FIsNaN && opposite(lhs))
    return isNaN(op.operand, *opposite(lhs));
  if ((op.primitive == FMul || op.primitive == FDiv) && opposite(lhs) && opposite(rhs))
    return apply(op, *opposite(lhs), *opposite(rhs));
  return std::nullopt;
}

std::optional<Term> Terms::simplify(const Operator &op, Term lhs, Term rhs) {
  const core::Primitive primitive = op.primitive;
  if (!core::isIntegerPrimitive(primitive))
    return simplifyFloat(op, lhs, rhs);

  if (core::isUnary(primitive)) {
    const Node inner = node(lhs);
    if (inner.applies(primitive))
      return apply({primitive, op.rounding, inner.op.operand, op.result}, inner.operands[0], lhs);
    if (primitive == Trunc && (inner.applies(ZExt) || inner.applies(SExt)) &&
        inner.op.operand == op.result)
      return inner.operands[0];
    return std::nullopt;
  }

  if (const APInt *constant = valueOf(rhs))
    return simplifyWithConstant(op, lhs, APInt(*constant));
  if (lhs == rhs) {
    if (primitive == And || primitive == Or)
      return lhs;
    if (llvm::is_contained({Sub, Xor, ULess, SLess, Equal}, primitive))
      return number(op.result.width(), primitive == Equal);
  }
  if ((negated(lhs) == rhs || negated(rhs) == lhs) &&
      llvm::is_contained({And, Or, Xor, Equal}, primitive))
    return boolean(primitive == Or || primitive == Xor);
  return std::nullopt;
}

std::optional<Term> Terms::simplifyIte(Term condition, Term ifTrue, Term ifFalse) {
  if (condition == Term::True || ifTrue == ifFalse)
    return ifTrue;
  if (condition == Term::False)
    return ifFalse;
  if (const std::optional<Term> opposite = negated(condition))
    return ite(*opposite, ifFalse, ifTrue);

  if (ifTrue == Term::True || ifTrue == condition)
    return either(condition, ifFalse);
  if (ifFalse == Term::False || ifFalse == condition)
    return both(condition, ifTrue);
  if (ifTrue == Term::False)
    return both(negate(condition), ifFalse);
  if (ifFalse == Term::True)
    return implies(condition, ifTrue);

  if (const Node arm = node(ifTrue); arm.kind == Kind::Ite && arm.operands[0] == condition)
    return ite(condition, arm.operands[1], ifFalse);
  if (const Node arm = node(ifFalse); arm.kind == Kind::Ite && arm.operands[0] == condition)
    return ite(condition, ifTrue, arm.operands[2]);
  return std::nullopt;
}

} // namespace assay::prover
