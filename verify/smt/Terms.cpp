#include "verify/smt/Terms.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace assay::smt {

using core::Operator;
using core::Primitive;
using core::ScalarType;
using llvm::APInt;
using Kind = Node::Kind;
using enum core::Primitive;

unsigned Terms::NodeInfo::getHashValue(const Node &node) {
  return llvm::hash_combine(node.kind, node.op.primitive, node.op.result.key(), node.operands[0],
                            node.operands[1], node.operands[2]);
}

Terms::Terms() {
  // The first two terms are Term::False and Term::True.
  number(1, 0);
  number(1, 1);
}

/// For a node whose operator says only how wide it is.
static Operator ofWidth(unsigned width) {
  return Operator::on(Primitive::Add, ScalarType::integer(width));
}

Term Terms::add(const Node &node) {
  nodes.push_back(node);
  return static_cast<Term>(nodes.size() - 1);
}

Term Terms::intern(const Node &node) {
  const auto [found, isNew] = interned.try_emplace(node);
  if (isNew)
    found->second = add(node);
  return found->second;
}

Term Terms::fold(const Node &node) {
  const auto [first, second, third] = node.operands;
  return constant(evaluateNode(node, *valueOf(first), *valueOf(second), *valueOf(third)));
}

Term Terms::constant(const APInt &bits) {
  const auto [found, isNew] = constants.try_emplace(bits);
  if (isNew) {
    found->second =
        add({Kind::Constant, 0, ofWidth(bits.getBitWidth()), {static_cast<Term>(values.size())}});
    values.push_back(found->first);
  }
  return found->second;
}

const APInt *Terms::valueOf(Term term) const {
  const Node found = node(term);
  return found.kind == Kind::Constant ? &values[static_cast<uint32_t>(found.operands[0])] : nullptr;
}

std::optional<Term> Terms::negated(Term term) const {
  const Node found = node(term);
  if (found.applies(Primitive::Xor) && found.operands[1] == Term::True)
    return found.operands[0];
  return std::nullopt;
}

Term Terms::variable(unsigned width) { return add({Kind::Variable, 0, ofWidth(width)}); }

Term Terms::table(unsigned width) { return add({Kind::Table, 0, ofWidth(width)}); }

Term Terms::withEntry(Term table, Term position, Term value) {
  return intern({Kind::Entry, 3, ofWidth(width(table)), {table, position, value}});
}

Term Terms::lookUp(Term table, Term position) {
  if (node(table).kind == Kind::Table)
    return intern({Kind::Lookup, 2, ofWidth(width(table)), {table, position}});
  if (valueOf(table))
    return table;
  if (const auto index = entryIndex.find(table); index != entryIndex.end())
    if (const auto found = index->second.find(position); found != index->second.end())
      return found->second;

  llvm::SmallVector<Node> entries;
  Term value = table;
  for (; node(value).kind == Kind::Entry; value = node(value).operands[0])
    entries.push_back(node(value));
  llvm::DenseMap<Term, Term> &index = entryIndex[table];
  for (const Node &entry : llvm::reverse(entries)) {
    value = ite(equal(position, entry.operands[1]), entry.operands[2], value);
    index[entry.operands[1]] = entry.operands[2];
  }
  return value;
}

Term Terms::multiplyAdd(ScalarType type, Term lhs, Term rhs, Term addend) {
  lhs = forgetNaN(type, lhs);
  rhs = forgetNaN(type, rhs);
  addend = forgetNaN(type, addend);
  const Operator op = Operator::on(Primitive::FMulAdd, type);
  if (valueOf(lhs) && valueOf(rhs) && valueOf(addend))
    return fold({Kind::Apply, 3, op, {lhs, rhs, addend}});
  return intern({Kind::Apply, 3, op, {std::min(lhs, rhs), std::max(lhs, rhs), addend}});
}

/// A minimum or a maximum becomes a selection, so that no solver needs to know it.
static std::optional<Term> selectExtreme(Terms &terms, const Operator &op, Term lhs, Term rhs) {
  using enum Primitive;
  const Primitive primitive = op.primitive;
  const bool isOfIntegers = primitive >= SMin && primitive <= UMax;
  if (!isOfIntegers && (primitive < FMinimum || primitive > FMaxNumber))
    return std::nullopt;
  const auto on = [&](Primitive other, Term first, Term second) {
    return terms.apply(Operator::on(other, op.operand), first, second);
  };
  const bool isLeast = llvm::is_contained({SMin, UMin, FMinimum, FMinNumber}, primitive);
  const auto [low, high] = isLeast ? std::pair(rhs, lhs) : std::pair(lhs, rhs);
  if (isOfIntegers)
    return terms.ite(on(primitive <= SMax ? SLess : ULess, low, high), rhs, lhs);
  const Term isBetter = terms.either(on(FLess, low, high),
                                     terms.both(on(FEqual, low, high), on(FIsNegative, low, low)));
  const Term decidedByNaN = terms.isNaN(op.operand, primitive <= FMaximum ? rhs : lhs);
  const Term chosen = terms.ite(terms.either(isBetter, decidedByNaN), rhs, lhs);
  return on(FConvert, chosen, chosen);
}

Term Terms::apply(const Operator &op, Term lhs, Term rhs) {
  const bool isUnary = core::isUnary(op.primitive);
  if (isUnary)
    rhs = lhs;
  if (op.operand.isFloat() && op.primitive != Primitive::FNeg) {
    lhs = forgetNaN(op.operand, lhs);
    rhs = forgetNaN(op.operand, rhs);
  }
  if (valueOf(lhs) && valueOf(rhs))
    return fold({Kind::Apply, 2, op, {lhs, rhs}});

  const auto order = [&](Term term) { return std::pair(valueOf(term) != nullptr, term); };
  if (commutes(op.primitive) && order(rhs) < order(lhs))
    std::swap(lhs, rhs);
  if (const std::optional<Term> selection = selectExtreme(*this, op, lhs, rhs))
    return *selection;
  if (const std::optional<Term> simpler = simplify(op, lhs, rhs))
    return *simpler;
  return intern({Kind::Apply, static_cast<uint8_t>(isUnary ? 1 : 2), op, {lhs, rhs}});
}

Term Terms::apply(Primitive primitive, Term lhs, Term rhs) {
  assert(width(lhs) == width(rhs) && "a primitive's operands have one width");
  return apply(Operator::on(primitive, ScalarType::integer(width(lhs))), lhs, rhs);
}

Term Terms::convert(Primitive conversion, Term integer, ScalarType result) {
  return apply(
      {.primitive = conversion, .operand = ScalarType::integer(width(integer)), .result = result},
      integer, integer);
}

Term Terms::ite(Term condition, Term ifTrue, Term ifFalse) {
  assert(width(ifTrue) == width(ifFalse) && "both arms have one width");
  if (const std::optional<Term> simpler = simplifyIte(condition, ifTrue, ifFalse))
    return *simpler;
  return intern({Kind::Ite, 3, ofWidth(width(ifTrue)), {condition, ifTrue, ifFalse}});
}

Term Terms::withNaN(ScalarType type, Term value, Term nan) {
  const auto isKnownNumber = [&](Term term) {
    return valueOf(term) && !type.isNaN(*valueOf(term));
  };
  if (isKnownNumber(value) || isKnownNumber(nan) || value == nan)
    return value;
  const Node node{Kind::WithNaN, 2, Operator::on(Primitive::FConvert, type), {value, nan}};
  return valueOf(value) && valueOf(nan) ? fold(node) : intern(node);
}

Term Terms::forgetNaN(ScalarType type, Term value) {
  const auto known = [&](Term term) -> std::optional<Term> {
    const Node found = node(term);
    const bool hasType = found.op.result == type;
    // Converting to the same type changes nothing but a NaN.
    if (found.applies(Primitive::FConvert) && hasType && found.op.operand == type)
      return found.operands[0];
    const bool keepsBits = found.kind == Kind::WithNaN || found.applies(Primitive::FNeg);
    if (found.kind != Kind::Ite && (!hasType || !keepsBits))
      return term;
    const auto earlier = withoutNaN.find({term, type.key()});
    return earlier == withoutNaN.end() ? std::nullopt : std::optional(earlier->second);
  };

  llvm::SmallVector<Term> stack{value};
  while (!stack.empty()) {
    const Term term = stack.back();
    if (known(term)) {
      stack.pop_back();
      continue;
    }
    Node found = node(term);
    const llvm::MutableArrayRef<Term> floats =
        found.kind == Kind::Ite ? llvm::MutableArrayRef(found.operands).drop_front()
                                : llvm::MutableArrayRef(found.operands).take_front();
    for (Term &operand : floats) {
      if (const std::optional<Term> plain = known(operand))
        operand = *plain;
      else
        stack.push_back(operand);
    }
    if (stack.back() == term) {
      const Term plain =
          found.kind == Kind::WithNaN ? floats.front() : rebuild(found, found.children());
      withoutNaN[{term, type.key()}] = plain;
    }
  }
  return *known(value);
}

Term Terms::equalModuloNaN(ScalarType type, Term lhs, Term rhs) {
  if (!type.isFloat())
    return equal(lhs, rhs);
  lhs = forgetNaN(type, lhs);
  rhs = forgetNaN(type, rhs);
  if (lhs == rhs)
    return Term::True;
  // Compares as floats, since comparing bits would make the solver convert them.
  const auto isNegative = [&](Term value) {
    return apply(Operator::on(Primitive::FIsNegative, type), value, value);
  };
  const Term lhsSign = isNegative(lhs);
  const Term sameSign = equal(lhsSign, isNegative(rhs));
  const Term sameNumber = both(apply(Operator::on(Primitive::FEqual, type), lhs, rhs), sameSign);
  const Term lhsIsNaN = isNaN(type, lhs);
  return either(sameNumber, both(lhsIsNaN, isNaN(type, rhs)));
}

Term Terms::rebuild(const Node &node, llvm::ArrayRef<Term> operands) {
  switch (node.kind) {
  case Kind::Entry:
    return withEntry(operands[0], operands[1], operands[2]);
  case Kind::Lookup:
    return lookUp(operands[0], operands[1]);
  case Kind::Apply:
    if (node.applies(Primitive::FMulAdd))
      return multiplyAdd(node.op.result, operands[0], operands[1], operands[2]);
    return apply(node.op, operands.front(), operands.back());
  case Kind::Ite:
    return ite(operands[0], operands[1], operands[2]);
  case Kind::WithNaN:
    return withNaN(node.op.result, operands[0], operands[1]);
  case Kind::Constant:
  case Kind::Variable:
  case Kind::Table:
    break;
  }
  llvm_unreachable("a leaf has no operands");
}

Term Terms::replaceOperands(Term term, const llvm::DenseMap<Term, Term> &replacements) {
  const Node found = node(term);
  const auto operands =
      llvm::map_to_vector<3>(found.children(), [&](Term child) { return replacements.at(child); });
  return llvm::equal(operands, found.children()) ? term : rebuild(found, operands);
}

void Terms::walk(Term root, llvm::function_ref<bool(Term)> isDone,
                 llvm::function_ref<void(Term)> visit) const {
  llvm::SmallVector<Term, 32> stack{root};
  while (!stack.empty()) {
    const Term term = stack.back();
    if (isDone(term)) {
      stack.pop_back();
      continue;
    }
    const Node found = node(term);
    for (const Term child : found.children())
      if (!isDone(child))
        stack.push_back(child);
    if (stack.back() == term) {
      stack.pop_back();
      visit(term);
    }
  }
}

std::vector<Term> Terms::findAll(Term root, llvm::function_ref<bool(const Node &)> isWanted) const {
  std::vector<Term> found;
  llvm::DenseSet<Term> seen;
  walk(
      root, [&](Term term) { return seen.contains(term); },
      [&](Term term) {
        seen.insert(term);
        if (isWanted(node(term)))
          found.push_back(term);
      });
  return found;
}

Term Substitution::operator()(Term term) {
  const auto substitute = [&](Term each) {
    if (others == Others::BecomeZero && terms->node(each).isVariable())
      return terms->number(terms->width(each), 0);
    return terms->replaceOperands(each, results);
  };
  terms->walk(
      term, [&](Term each) { return results.contains(each); },
      [&](Term each) {
        const Term result = substitute(each);
        results[each] = result;
      });
  return results.at(term);
}

void Assignment::setTable(Term table, llvm::ArrayRef<std::pair<Term, Term>> entries) {
  Term contents = terms->number(terms->width(table), 0);
  for (const auto &[position, value] : entries)
    contents = terms->withEntry(contents, position, value);
  substitution.set(table, contents);
}

std::vector<std::pair<int64_t, APInt>> Assignment::entriesOf(Term table) {
  std::vector<std::pair<int64_t, APInt>> entries;
  for (Node node = terms->node(substitution(table)); node.kind == Kind::Entry;
       node = terms->node(node.operands[0]))
    entries.emplace_back(terms->valueOf(node.operands[1])->getSExtValue(),
                         *terms->valueOf(node.operands[2]));
  return entries;
}

// The simplifier. Every rewrite preserves all bits. The rules aim to give the two sides of a check
// the same term, not to be complete.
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
  // Converting to the same type changes only a NaN, exactly as `x * 1.0` and `x + -0.0` do.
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

} // namespace assay::smt
