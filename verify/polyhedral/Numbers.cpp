// Integers and conditions as affine functions and sets, with the wrapping of their types.

#include "verify/polyhedral/Model.h"

#include "interpreter/semantics/BuilderUtils.h"

#include "llvm/ADT/ScopeExit.h"

namespace assay::polyhedral {

using enum core::Primitive;
using Kind = Expr::Kind;

/// More pieces than this come from bit tricks and not from loop bounds, and make isl slow.
constexpr int mostPieces = 24;

static Set poisonAtDepth(const Set &poison, unsigned depth) {
  return poison ? atDepth(poison, depth) : poison;
}

std::optional<Number> PolyhedralModel::numberOf(const Expr &expr, unsigned depth) {
  auto found = numbers.find(&expr);
  if (found == numbers.end()) {
    std::optional<Number> number = isNarrowInteger(expr.type) ? computeNumber(expr) : std::nullopt;
    if (number && keep(isl_pw_aff_n_piece, number->value) > 1) {
      const Set context =
          take(isl_set_intersect_params, contextOf(*expr.scope), parameters.facts());
      number->value = take(isl_pw_aff_coalesce, take(isl_pw_aff_gist, number->value, context));
    }
    if (number && keep(isl_pw_aff_n_piece, number->value) > mostPieces)
      number.reset();
    found = numbers.try_emplace(&expr, std::move(number)).first;
  }
  const std::optional<Number> &known = found->second;
  if (!known)
    return std::nullopt;
  return Number{atDepth(known->value, depth), poisonAtDepth(known->poison, depth)};
}

std::optional<Condition> PolyhedralModel::conditionOf(const Expr &expr, unsigned depth) {
  auto found = conditions.find(&expr);
  if (found == conditions.end()) {
    std::optional<Condition> condition = computeCondition(expr);
    if (condition && keep(isl_set_n_basic_set, condition->holds) > 1)
      condition->holds = coalesced(condition->holds);
    found = conditions.try_emplace(&expr, std::move(condition)).first;
  }
  const std::optional<Condition> &known = found->second;
  if (!known)
    return std::nullopt;
  return Condition{atDepth(known->holds, depth), poisonAtDepth(known->poison, depth)};
}

Affine PolyhedralModel::wrap(const Expr &expr, const Affine &exact, const Range &range) {
  const Range all = Range::of(expr.type);
  if (range.isWithin(all))
    return exact;
  const unsigned depth = expr.scope->depth;
  const Affine least = parameters.constant(all.low, depth);
  const Set below = exact < least;
  const Set above = parameters.constant(all.high, depth) < exact;
  if (parameters.isRuledOut((below | above) & contextOf(*expr.scope)))
    return exact;
  const Wide period = -2 * all.low;
  if (!range.isWithin({all.low - period, all.high + period}))
    return take(isl_pw_aff_mod_val, exact - least, parameters.number(period)) + least;
  const Affine turn = parameters.constant(period, depth);
  return selected(below, exact + turn, selected(above, exact - turn, exact));
}

Affine PolyhedralModel::asUnsigned(const Expr &user, unsigned operand, const Affine &value) {
  const unsigned depth = user.scope->depth;
  if (ranges.ofOperand(user, operand).low >= 0)
    return value;
  const Set negative = value < parameters.constant(0, depth);
  if (parameters.isRuledOut(negative & contextOf(*user.scope)))
    return value;
  return selected(negative, value + parameters.constant(Wide{1} << user.op.operand.width(), depth),
                  value);
}

std::optional<Affine> PolyhedralModel::divide(const Expr &expr, const Affine &dividend,
                                              Wide divisor) {
  if (divisor <= 0)
    return std::nullopt;
  const core::Primitive primitive = expr.op.primitive;
  const bool isUnsigned = primitive == UDiv || primitive == URem || primitive == LShr;
  const Affine value = isUnsigned ? asUnsigned(expr, 0, dividend) : dividend;
  if (divisor == 1 && primitive != URem && primitive != SRem && primitive != And)
    return dividend;
  const Val by = parameters.number(divisor);
  const Affine exact = take(isl_pw_aff_scale_down_val, value, by);
  const unsigned depth = expr.scope->depth;
  const bool isOfParameters = keep(isl_pw_aff_isa_aff, value) && !keep(isl_pw_aff_is_cst, value) &&
                              !keep(isl_pw_aff_involves_dims, value, isl_dim_in, 0U, depth);
  Affine quotient =
      isOfParameters
          ? atDepth(parameters.quotient(take(isl_pw_aff_drop_dims, value, isl_dim_in, 0U, depth),
                                        divisor),
                    depth)
          : take(isl_pw_aff_floor, exact);
  if ((primitive == SDiv || primitive == SRem) && ranges.ofOperand(expr, 0).low < 0)
    quotient =
        selected(value < parameters.constant(0, depth), take(isl_pw_aff_ceil, exact), quotient);
  if (primitive == URem || primitive == SRem || primitive == And)
    return value - take(isl_pw_aff_scale_val, quotient, by);
  return quotient;
}

std::optional<Affine> PolyhedralModel::opaqueTerm(const Expr &expr) {
  const unsigned depth = expr.scope->depth;
  llvm::SmallVector<const Expr *> parts{&expr.operand(0), &expr.operand(1)};
  if (expr.applies(Mul)) {
    parts.clear();
    collectFactors(expr, parts);
  }
  llvm::SmallVector<Affine, 2> operands;
  for (const Expr *part : parts) {
    const std::optional<Number> number = numberOf(*part, depth);
    if (!number || keep(isl_pw_aff_involves_dims, number->value, isl_dim_in, 0U, depth))
      return std::nullopt;
    operands.push_back(take(isl_pw_aff_drop_dims, number->value, isl_dim_in, 0U, depth));
  }
  // No product of different sizes of one argument reaches the limit on sizes.
  const bool isOfOneShape = expr.applies(Mul) && llvm::all_of(parts, [&](const Expr *part) {
                              return part->kind == Kind::Parameter && part->isSize &&
                                     part->number == parts[0]->number &&
                                     llvm::count(parts, part) == 1;
                            });
  const Range range = isOfOneShape ? Range{0, (Wide{1} << sizeBits) - 1} : Range::of(expr.type);
  return atDepth(parameters.opaque(expr.op, std::move(operands), range), depth);
}

std::optional<Affine> PolyhedralModel::arithmetic(const Expr &expr, const Affine &lhs,
                                                  const Affine &rhs) {
  const Range left = ranges.ofOperand(expr, 0);
  const Range right = expr.arity() > 1 ? ranges.ofOperand(expr, 1) : left;
  const auto wrapped = [&](const Affine &exact) {
    return wrap(expr, exact, ranges.unwrapped(expr));
  };
  const auto scaled = [&](const Affine &value, Wide factor) {
    return wrapped(take(isl_pw_aff_scale_val, value, parameters.number(factor)));
  };
  const bool isShift =
      right.isConstant() && right.isWithin({0, std::min(expr.type.width() - 1, 62U)});
  switch (expr.op.primitive) {
  case Add:
    return wrapped(lhs + rhs);
  case Sub:
    return wrapped(lhs - rhs);
  case Trunc:
    return wrapped(lhs);
  case Mul:
    if (!left.isConstant() && !right.isConstant())
      return opaqueTerm(expr);
    return right.isConstant() ? scaled(lhs, right.low) : scaled(rhs, left.low);
  case Shl:
    return isShift ? std::optional(scaled(lhs, Wide{1} << right.low)) : std::nullopt;
  case AShr:
  case LShr:
    return isShift ? divide(expr, lhs, Wide{1} << right.low) : std::nullopt;
  case SDiv:
  case UDiv:
  case SRem:
  case URem:
    return right.isConstant() ? divide(expr, lhs, right.low) : opaqueTerm(expr);
  case And: {
    const Wide period = right.low < 0 ? -right.low : right.low + 1;
    if (!right.isConstant() || (period & (period - 1)) != 0)
      return std::nullopt;
    const Affine low = *divide(expr, lhs, period);
    return right.low < 0 ? lhs - low : low;
  }
  case Xor:
    return right.isConstant() && right.low == -1 ? std::optional(rhs - lhs) : std::nullopt;
  case SMin:
    return take(isl_pw_aff_min, lhs, rhs);
  case SMax:
    return take(isl_pw_aff_max, lhs, rhs);
  case UMin:
  case UMax: {
    const Set isLess = asUnsigned(expr, 0, lhs) < asUnsigned(expr, 1, rhs);
    return expr.op.primitive == UMin ? selected(isLess, lhs, rhs) : selected(isLess, rhs, lhs);
  }
  case SExt:
    return lhs;
  case ZExt:
    return asUnsigned(expr, 0, lhs);
  default:
    return std::nullopt;
  }
}

static bool sharesLoop(const Scope *lhs, const Scope &rhs, unsigned beyondDepth) {
  for (; lhs->depth > beyondDepth; lhs = lhs->parent)
    if (rhs.isWithin(*lhs))
      return true;
  return false;
}

/// Masks and shapes are often computed from indices, and then kept in an array.
std::optional<Number> PolyhedralModel::throughMemory(const Expr &read) {
  const Access &access = *read.access;
  const Array &array = *access.array;
  const unsigned depth = read.scope->depth;
  const auto mayComeLater = [&](const Access *store) {
    return store->order > access.order ||
           sharesLoop(store->scope, *access.scope, array.birth->depth);
  };
  if (!array.isFlag && (array.argument || array.table || llvm::any_of(array.stores, mayComeLater)))
    return std::nullopt;
  if (!open.insert(&array).second) {
    giveUp("a tensor whose bounds depend on itself");
    return std::nullopt;
  }
  const llvm::scope_exit close([&] { open.erase(&array); });
  Number result{parameters.constant(0, depth)};
  const auto spoils = [](const Access *store) { return store->value->bits.isOne(); };
  if (array.isFlag && llvm::none_of(array.stores, [&](const Access *store) {
        return spoils(store) && !parameters.isRuledOut(domainOf(*store->scope));
      }))
    return result;
  for (const Source &source : sourcesOf(access)) {
    const Set part = take(isl_map_domain, source.map);
    if (source.value && source.value->kind == Kind::Poison) {
      result.poison = unite(result.poison, part);
      continue;
    }
    const std::optional<Number> stored =
        source.value ? numberOf(source.value->resolved(), source.access->scope->depth)
                     : std::nullopt;
    if (!stored)
      return std::nullopt;
    const auto writer = take(isl_pw_multi_aff_from_map, source.map);
    result.value =
        selected(part, take(isl_pw_aff_pullback_pw_multi_aff, stored->value, writer), result.value);
    if (stored->poison)
      result.poison =
          unite(result.poison, take(isl_set_apply, stored->poison, reversed(source.map)));
  }
  return result;
}

std::optional<Number> PolyhedralModel::computeNumber(const Expr &expr) {
  const unsigned depth = expr.scope->depth;
  const Range range = ranges.of(expr, *expr.scope);
  if (range.isSurely(range.low))
    return Number{parameters.constant(range.low, depth)};
  const bool isTest =
      expr.kind == Kind::IsPoison ||
      (expr.kind == Kind::Apply && expr.type.width() == 1 && expr.op.primitive != Trunc);
  if (isTest) {
    const std::optional<Condition> test = conditionOf(expr, depth);
    if (!test)
      return std::nullopt;
    return Number{
        selected(test->holds, parameters.constant(-1, depth), parameters.constant(0, depth)),
        test->poison};
  }
  switch (expr.kind) {
  case Kind::Poison:
    return Number{parameters.constant(0, depth), parameters.universe(depth)};
  case Kind::Parameter: {
    const std::string name = Parameters::nameOf(expr.number, expr.part);
    Number number{parameters.named(name, range)};
    if (range.mayBePoison)
      number.poison = parameters.constant(0, 0) < parameters.named(name + "_poison", {0, 1});
    return number;
  }
  case Kind::Induction: {
    std::optional<Number> number = numberOf(expr.operand(0), depth);
    const Affine dimension = parameters.dimension(depth - 1, depth);
    if (number && expr.loop->counter == &expr && expr.bits.isOne())
      number->value = dimension;
    else if (number)
      number->value = number->value + take(isl_pw_aff_scale_val, dimension - firstOf(*expr.loop),
                                           parameters.number(expr.bits.getSExtValue()));
    return number;
  }
  case Kind::AtExit: {
    const std::optional<Number> inside = numberOf(expr.operand(0), depth + 1);
    if (!inside)
      return std::nullopt;
    const Map exit = exitOf(*expr.loop);
    return Number{take(isl_pw_aff_pullback_pw_multi_aff, inside->value,
                       take(isl_pw_multi_aff_from_map, exit)),
                  inside->poison ? take(isl_set_apply, inside->poison, reversed(exit)) : Set()};
  }
  case Kind::Apply: {
    const std::optional<Number> lhs = numberOf(expr.operand(0), depth);
    const std::optional<Number> rhs =
        lhs && expr.arity() > 1 ? numberOf(expr.operand(1), depth) : lhs;
    const std::optional<Affine> value =
        rhs ? arithmetic(expr, lhs->value, rhs->value) : std::nullopt;
    if (!value)
      return std::nullopt;
    return Number{*value, expr.arity() > 1 ? unite(lhs->poison, rhs->poison) : lhs->poison};
  }
  case Kind::Select: {
    const std::optional<Condition> condition = conditionOf(expr.operand(0), depth);
    if (!condition)
      return std::nullopt;
    const Set otherwise = ~condition->holds;
    const auto arm = [&](unsigned position, const Set &where) -> std::optional<Number> {
      std::optional<Number> number = numberOf(expr.operand(position), depth);
      if (!number && parameters.isRuledOut(where & contextOf(*expr.scope)))
        return Number{parameters.constant(0, depth)};
      if (number && number->poison)
        number->poison = number->poison & where;
      return number;
    };
    const std::optional<Number> first = arm(1, condition->holds);
    const std::optional<Number> second = first ? arm(2, otherwise) : std::nullopt;
    if (!second)
      return std::nullopt;
    return Number{selected(condition->holds, first->value, second->value),
                  unite(condition->poison, unite(first->poison, second->poison))};
  }
  case Kind::PoisonIf: {
    std::optional<Number> number = numberOf(expr.operand(0), depth);
    const std::optional<Condition> condition =
        number ? conditionOf(expr.operand(1), depth) : std::nullopt;
    if (!condition)
      return std::nullopt;
    if (const Set spoiled = condition->holdsOrIsPoison();
        !parameters.isRuledOut(spoiled & contextOf(*expr.scope)))
      number->poison = unite(number->poison, spoiled);
    return number;
  }
  case Kind::Read:
    return throughMemory(expr);
  default:
    return std::nullopt;
  }
}

/// A bound that is a minimum gives one convex set this way, and not one for each of its pieces.
std::optional<Set> PolyhedralModel::whereLess(const Expr &lhs, const Expr &rhs, unsigned depth) {
  if (rhs.applies(SMin) || lhs.applies(SMax)) {
    const bool splitsRight = rhs.applies(SMin);
    const auto part = [&](unsigned each) {
      return splitsRight ? whereLess(lhs, rhs.operand(each), depth)
                         : whereLess(lhs.operand(each), rhs, depth);
    };
    const std::optional<Set> first = part(0), second = part(1);
    return first && second ? std::optional(*first & *second) : std::nullopt;
  }
  const std::optional<Number> left = numberOf(lhs, depth), right = numberOf(rhs, depth);
  return left && right ? std::optional(left->value < right->value) : std::nullopt;
}

std::optional<Condition> PolyhedralModel::compare(const Expr &expr) {
  const unsigned depth = expr.scope->depth;
  const std::optional<Number> lhs = numberOf(expr.operand(0), depth);
  const std::optional<Number> rhs = lhs ? numberOf(expr.operand(1), depth) : std::nullopt;
  if (!rhs)
    return std::nullopt;
  const Set poison = unite(lhs->poison, rhs->poison);
  if (const Range range = ranges.of(expr, *expr.scope); range.isConstant())
    return Condition{range.low == 0 ? parameters.nothing(depth) : parameters.universe(depth),
                     poison};
  const Range right = ranges.ofOperand(expr, 1);
  switch (expr.op.primitive) {
  case Equal:
    return Condition{whereEqual(lhs->value, rhs->value), poison};
  case SLess:
    return Condition{
        whereLess(expr.operand(0), expr.operand(1), depth).value_or(lhs->value < rhs->value),
        poison};
  case ULess: {
    const Affine zero = parameters.constant(0, depth);
    Set holds =
        whereLess(expr.operand(0), expr.operand(1), depth).value_or(lhs->value < rhs->value);
    if (right.low < 0 && !parameters.isRuledOut((rhs->value < zero) & contextOf(*expr.scope)))
      holds = asUnsigned(expr, 0, lhs->value) < asUnsigned(expr, 1, rhs->value);
    else if (ranges.ofOperand(expr, 0).low < 0)
      holds = holds & (zero <= lhs->value);
    return Condition{holds, poison};
  }
  case SMulOverflows: {
    if (!right.isConstant())
      return std::nullopt;
    const Affine product = take(isl_pw_aff_scale_val, lhs->value, parameters.number(right.low));
    const Range all = Range::of(expr.op.operand);
    return Condition{(product < parameters.constant(all.low, depth)) |
                         (parameters.constant(all.high, depth) < product),
                     poison};
  }
  default:
    return std::nullopt;
  }
}

std::optional<Condition> PolyhedralModel::computeCondition(const Expr &expr) {
  const unsigned depth = expr.scope->depth;
  const Range range = ranges.of(expr, *expr.scope);
  if (range.isSurely(range.low))
    return Condition{range.low == 0 ? parameters.nothing(depth) : parameters.universe(depth)};
  if (expr.kind == Kind::IsPoison) {
    const std::optional<Number> number = numberOf(expr.operand(0), depth);
    return number ? std::optional(
                        Condition{number->poison ? number->poison : parameters.nothing(depth)})
                  : std::nullopt;
  }
  if (expr.kind == Kind::Apply && expr.op.primitive != Trunc) {
    if (!llvm::is_contained({And, Or, Xor}, expr.op.primitive))
      return isNarrowInteger(expr.op.operand) ? compare(expr) : std::nullopt;
    const std::optional<Condition> lhs = conditionOf(expr.operand(0), depth);
    const std::optional<Condition> rhs = lhs ? conditionOf(expr.operand(1), depth) : std::nullopt;
    if (!rhs)
      return std::nullopt;
    const Set poison = unite(lhs->poison, rhs->poison);
    if (expr.op.primitive == And)
      return Condition{lhs->holds & rhs->holds, poison};
    if (expr.op.primitive == Or)
      return Condition{lhs->holds | rhs->holds, poison};
    return Condition{(lhs->holds - rhs->holds) | (rhs->holds - lhs->holds), poison};
  }
  if (expr.kind == Kind::Select) {
    const std::optional<Condition> test = conditionOf(expr.operand(0), depth);
    const std::optional<Condition> first =
        test ? conditionOf(expr.operand(1), depth) : std::nullopt;
    const std::optional<Condition> second =
        first ? conditionOf(expr.operand(2), depth) : std::nullopt;
    if (!second)
      return std::nullopt;
    Set poison = test->poison;
    if (first->poison)
      poison = unite(poison, first->poison & test->holds);
    if (second->poison)
      poison = unite(poison, second->poison - test->holds);
    const bool isDisjunction = ranges.ofOperand(expr, 1).isSurely(-1);
    return Condition{(test->holds & first->holds) |
                         (isDisjunction ? second->holds : second->holds - test->holds),
                     poison};
  }
  const std::optional<Number> number = numberOf(expr, depth);
  if (!number)
    return std::nullopt;
  return Condition{number->value < parameters.constant(0, depth), number->poison};
}

} // namespace assay::polyhedral
