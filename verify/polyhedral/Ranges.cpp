#include "verify/polyhedral/Ranges.h"

#include "interpreter/semantics/BuilderUtils.h"

namespace assay::polyhedral {

using enum core::Primitive;

static Range hullOf(std::initializer_list<Wide> values) {
  return {std::min(values), std::max(values)};
}

static Range truthOf(bool mayHold, bool mayFail) { return {mayHold ? -1 : 0, mayFail ? 0 : -1}; }

Range Ranges::of(const Expr &expr, const Scope &user) {
  auto found = known.find(&expr);
  if (found == known.end()) {
    const Range range = compute(expr);
    found = known.try_emplace(&expr, range).first;
  }
  Range range = found->second;
  if (const Loop *loop = expr.loop; loop && loop->counter == &expr && user.isWithin(*loop->body))
    range.high =
        std::max(range.low, std::min(range.high, of(loop->bound->resolved(), user).high - 1));
  return range;
}

Range Ranges::unwrapped(const Expr &expr) {
  const Range lhs = ofOperand(expr, 0);
  if (expr.kind == Expr::Kind::Induction) {
    const Wide step = expr.bits.getSExtValue();
    constexpr Wide far = Wide{1} << 100;
    if (expr.loop->counter != &expr)
      return {step < 0 ? -far : lhs.low, step > 0 ? far : lhs.high};
    return {lhs.low,
            std::max(lhs.high, of(expr.loop->bound->resolved(), *expr.scope).high - 1 + step)};
  }
  if (expr.op.primitive == Trunc)
    return lhs;
  Range rhs = ofOperand(expr, 1);
  if (expr.op.primitive == Add)
    return {lhs.low + rhs.low, lhs.high + rhs.high};
  if (expr.op.primitive == Sub)
    return {lhs.low - rhs.high, lhs.high - rhs.low};
  if (expr.op.primitive == Shl)
    rhs = {Wide{1} << rhs.low, Wide{1} << rhs.high};
  return hullOf({lhs.low * rhs.low, lhs.low * rhs.high, lhs.high * rhs.low, lhs.high * rhs.high});
}

Range Ranges::ofInduction(const Expr &expr) {
  const Range exact = unwrapped(expr);
  Range range = Range::of(expr.type);
  if (!exact.isWithin(range))
    assumed.push_back(&expr);
  // Room to spare keeps arithmetic on the variable from wrapping.
  constexpr Wide roomy = Wide{1} << 56;
  if (const Range initial = ofOperand(expr, 0);
      expr.loop->counter != &expr && expr.type.width() == 64 && initial.isWithin({-roomy, roomy}))
    range = {-roomy, roomy};
  return {std::max(range.low, exact.low), std::min(range.high, exact.high),
          ofOperand(expr, 0).mayBePoison};
}

Range Ranges::ofComparison(const Expr &expr) {
  const Expr &first = expr.operand(0);
  const core::Primitive primitive = expr.op.primitive;
  if (&first == &expr.operand(1))
    return truthOf(primitive == Equal, primitive != Equal);
  Range lhs = ofOperand(expr, 0);
  Range rhs = ofOperand(expr, 1);
  // A test for overflow compares a sum with its first operand.
  if (primitive == SLess && first.applies(Add) && &first.operand(0) == &expr.operand(1) &&
      unwrapped(first).isWithin(Range::of(first.type))) {
    lhs = ofOperand(first, 1);
    rhs = {0, 0};
  }
  if (primitive == Equal)
    return truthOf(lhs.low <= rhs.high && rhs.low <= lhs.high,
                   !lhs.isConstant() || !rhs.isConstant() || lhs.low != rhs.low);
  if (primitive == ULess && (lhs.low < 0 || rhs.low < 0))
    return truthOf(true, true);
  return truthOf(lhs.low < rhs.high, lhs.high >= rhs.low);
}

Range Ranges::ofApplication(const Expr &expr) {
  const Range all = Range::of(expr.type);
  const Range lhs = ofOperand(expr, 0);
  const Range rhs = expr.arity() > 1 ? ofOperand(expr, 1) : lhs;
  const bool isNatural = lhs.low >= 0 && rhs.low >= 0;
  const bool shiftsWithin = rhs.isWithin({0, std::min(expr.type.width() - 1, 62U)});
  const auto fitted = [&](Range range) { return range.isWithin(all) ? range : all; };
  switch (expr.op.primitive) {
  case Add:
  case Sub:
  case Mul:
  case Trunc:
    return fitted(unwrapped(expr));
  case Shl:
    return shiftsWithin ? fitted(unwrapped(expr)) : all;
  case UDiv:
  case SDiv:
    if (rhs.low <= 0 || (expr.op.primitive == UDiv && !isNatural))
      return all;
    return hullOf({lhs.low / rhs.low, lhs.low / rhs.high, lhs.high / rhs.low, lhs.high / rhs.high});
  case URem:
    return rhs.low > 0 ? Range{0, rhs.high - 1} : all;
  case SRem:
    return rhs.low > 0 ? Range{lhs.low < 0 ? 1 - rhs.high : 0, rhs.high - 1} : all;
  case LShr:
  case AShr:
    if (!shiftsWithin || !rhs.isConstant() || (expr.op.primitive == LShr && !isNatural))
      return all;
    return {lhs.low >> rhs.low, lhs.high >> rhs.low};
  case And:
    if (expr.type.width() == 1)
      return truthOf(lhs.low < 0 && rhs.low < 0, lhs.high == 0 || rhs.high == 0);
    return rhs.low >= 0 ? Range{0, rhs.high} : lhs.low >= 0 ? Range{0, lhs.high} : all;
  case Or:
    return expr.type.width() == 1
               ? truthOf(lhs.low < 0 || rhs.low < 0, lhs.high == 0 && rhs.high == 0)
               : all;
  case Xor: {
    if (lhs.isConstant() && rhs.isConstant())
      return hullOf({lhs.low ^ rhs.low});
    // A signed sum wraps if it goes down although the addend is not negative, or the reverse.
    const Expr &down = expr.operand(0);
    const Expr &negative = expr.operand(1);
    const bool cannotWrap =
        down.applies(SLess) && negative.applies(SLess) && down.operand(0).applies(Add) &&
        &down.operand(0).operand(0) == &down.operand(1) &&
        &down.operand(0).operand(1) == &negative.operand(0) && ofOperand(negative, 1).isSurely(0) &&
        unwrapped(down.operand(0)).isWithin(Range::of(down.op.operand));
    return cannotWrap ? Range{0, 0} : all;
  }
  case UMin:
  case SMin:
    return expr.op.primitive == UMin && !isNatural
               ? all
               : Range{std::min(lhs.low, rhs.low), std::min(lhs.high, rhs.high)};
  case UMax:
  case SMax:
    return expr.op.primitive == UMax && !isNatural
               ? all
               : Range{std::max(lhs.low, rhs.low), std::max(lhs.high, rhs.high)};
  case Equal:
  case ULess:
  case SLess:
    return ofComparison(expr);
  case SMulOverflows:
    return truthOf(!unwrapped(expr).isWithin(Range::of(expr.op.operand)), true);
  case SExt:
    return lhs;
  case ZExt:
    return lhs.low >= 0 ? lhs : Range{0, (Wide{1} << expr.op.operand.width()) - 1};
  default:
    return all;
  }
}

Range Ranges::compute(const Expr &expr) {
  Range range = Range::of(expr.type);
  range.mayBePoison = true;
  if (!isNarrowInteger(expr.type))
    return range;
  const auto anyOperandMayBePoison = [&] {
    return llvm::any_of(llvm::seq(expr.arity()),
                        [&](unsigned each) { return ofOperand(expr, each).mayBePoison; });
  };
  switch (expr.kind) {
  case Expr::Kind::Constant:
    return hullOf({expr.bits.getSExtValue()});
  case Expr::Kind::Parameter:
    range.mayBePoison = argumentsMayBePoison;
    return expr.part == 0 ? range : Range{0, (Wide{1} << sizeBits) - 1};
  case Expr::Kind::Induction:
    return ofInduction(expr);
  case Expr::Kind::AtExit:
    return of(expr.operand(0), *expr.loop->head);
  case Expr::Kind::Apply:
    if (isNarrowInteger(expr.op.operand)) {
      range = ofApplication(expr);
      range.mayBePoison = anyOperandMayBePoison();
    }
    return range;
  case Expr::Kind::Select: {
    const Range condition = ofOperand(expr, 0);
    const Range first = ofOperand(expr, condition.low < 0 ? 1 : 2);
    const Range second = ofOperand(expr, condition.high == 0 ? 2 : 1);
    return {std::min(first.low, second.low), std::max(first.high, second.high),
            condition.mayBePoison || first.mayBePoison || second.mayBePoison};
  }
  case Expr::Kind::PoisonIf:
    range = ofOperand(expr, 0);
    range.mayBePoison |= !ofOperand(expr, 1).isSurely(0);
    return range;
  case Expr::Kind::IsPoison:
    return truthOf(anyOperandMayBePoison(), true);
  default:
    return range;
  }
}

} // namespace assay::polyhedral
