#include "verify/smt/Abstraction.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace assay::smt {

using enum core::Primitive;

namespace {

struct Division {
  Division(Terms &terms, bool isSigned, Term dividend, Term divisor)
      : isSigned(isSigned), dividend(dividend), divisor(divisor),
        quotient(terms.apply(isSigned ? SDiv : UDiv, dividend, divisor)),
        remainder(terms.apply(isSigned ? SRem : URem, dividend, divisor)),
        zero(terms.number(terms.width(divisor), 0)), one(terms.number(terms.width(divisor), 1)) {}

  bool isSigned;
  Term dividend;
  Term divisor;
  Term quotient;
  Term remainder;
  Term zero;
  Term one;
};

} // namespace

static bool divides(const Node &node) {
  return node.applies(UDiv) || node.applies(SDiv) || node.applies(URem) || node.applies(SRem);
}

static Division divisionOf(Terms &terms, const Node &node) {
  return {terms, node.applies(SDiv) || node.applies(SRem), node.operands[0], node.operands[1]};
}

/// The absolute value, as an unsigned number.
static Term magnitude(Terms &terms, const Division &division, Term value) {
  if (!division.isSigned)
    return value;
  const Term isNegative = terms.apply(SLess, value, division.zero);
  return terms.ite(isNegative, terms.apply(Sub, division.zero, value), value);
}

/// The quotient and the remainder make up the dividend, and the remainder is small.
static Term definition(Terms &terms, const Division &division) {
  const auto [isSigned, dividend, divisor, quotient, remainder, zero, one] = division;
  const Term whole = terms.apply(Add, terms.apply(Mul, quotient, divisor), remainder);
  const Term bound = magnitude(terms, division, divisor);
  const Term isSmall = terms.apply(ULess, magnitude(terms, division, remainder), bound);
  return terms.both(terms.equal(dividend, whole), isSmall);
}

/// `x * d / d` is `x`, unless the product wraps.
static Term cancellation(Terms &terms, const Division &division) {
  const Node product = terms.node(division.dividend);
  if (!product.applies(Mul) || !llvm::is_contained(product.children(), division.divisor))
    return Term::True;
  const Term factor = product.operands[product.operands[0] == division.divisor ? 1 : 0];
  const Term wraps =
      terms.apply(division.isSigned ? SMulOverflows : UMulOverflows, factor, division.divisor);
  const Term isExact = terms.equal(division.remainder, division.zero);
  return terms.either(wraps, terms.both(terms.equal(division.quotient, factor), isExact));
}

/// `(x - 1) / d` is one less than `x / d` if that is exact, and otherwise the same.
static Term predecessor(Terms &terms, const Division &division) {
  const Node sum = terms.node(division.dividend);
  const llvm::APInt *addend = sum.applies(Add) ? terms.valueOf(sum.operands[1]) : nullptr;
  if (division.isSigned || !addend || !addend->isAllOnes())
    return Term::True;
  const Division next(terms, /*isSigned=*/false, sum.operands[0], division.divisor);
  const Term isExact = terms.equal(next.remainder, next.zero);
  const Term quotient =
      terms.ite(isExact, terms.apply(Sub, next.quotient, next.one), next.quotient);
  const Term ofZero = terms.both(isExact, terms.equal(next.quotient, next.zero));
  return terms.ite(terms.equal(next.dividend, next.zero), ofZero,
                   terms.equal(division.quotient, quotient));
}

Term divisionAxioms(Terms &terms, Term formula) {
  Term axioms = Term::True;
  for (const Term term : terms.findAll(formula, divides)) {
    const Division division = divisionOf(terms, terms.node(term));
    const Term isByZero = terms.equal(division.divisor, division.zero);
    for (const auto axiom : {definition, cancellation, predecessor})
      axioms = terms.both(axioms, terms.either(isByZero, axiom(terms, division)));
  }
  return axioms;
}

static Term allOf(Terms &terms, std::initializer_list<Term> formulas) {
  Term all = Term::True;
  for (const Term formula : formulas)
    all = terms.both(all, formula);
  return all;
}

/// Neither result is larger than the dividend, and the simplest cases are spelled out.
static Term sizes(Terms &terms, const Division &division) {
  const auto [isSigned, dividend, divisor, quotient, remainder, zero, one] = division;
  const auto isSmaller = [&](Term lhs, Term rhs) {
    const Term left = magnitude(terms, division, lhs);
    return terms.apply(ULess, left, magnitude(terms, division, rhs));
  };
  const auto gives = [&](Term whole, Term rest) {
    const Term hasQuotient = terms.equal(quotient, whole);
    return terms.both(hasQuotient, terms.equal(remainder, rest));
  };
  const auto when = [&](std::array<Term, 2> rule) { return terms.implies(rule[0], rule[1]); };
  return allOf(terms, {terms.negate(isSmaller(dividend, quotient)),
                       terms.negate(isSmaller(dividend, remainder)),
                       when({isSmaller(dividend, divisor), gives(zero, dividend)}),
                       when({terms.equal(divisor, dividend), gives(one, zero)}),
                       when({terms.equal(divisor, one), gives(dividend, zero)})});
}

/// The remainder has the sign of the dividend, and the quotient that of the product.
static Term signs(Terms &terms, const Division &division) {
  const auto [isSigned, dividend, divisor, quotient, remainder, zero, one] = division;
  if (!isSigned)
    return Term::True;
  const auto isNegative = [&](Term value) { return terms.apply(SLess, value, zero); };
  const auto hasSignOf = [&](Term value, Term model) {
    const Term sameSign = terms.negate(isNegative(terms.apply(Xor, value, model)));
    return terms.either(terms.equal(value, zero), sameSign);
  };
  const Term mayWrap = terms.equal(terms.apply(Add, divisor, one), zero);
  return allOf(terms,
               {hasSignOf(remainder, dividend),
                terms.either(mayWrap, hasSignOf(quotient, terms.apply(Xor, dividend, divisor)))});
}

/// The quotient times a constant divisor does not wrap.
static Term quotientBound(Terms &terms, const Division &division) {
  if (!terms.valueOf(division.divisor))
    return Term::True;
  const unsigned width = terms.width(division.divisor);
  const Term largest = terms.constant(division.isSigned ? llvm::APInt::getSignMask(width)
                                                        : llvm::APInt::getAllOnes(width));
  const Term bound = terms.apply(UDiv, largest, magnitude(terms, division, division.divisor));
  return terms.negate(terms.apply(ULess, bound, magnitude(terms, division, division.quotient)));
}

/// What an operation gives if one operand is zero or one.
static Term unitCases(Terms &terms, Term operation, Term operand, Term ifOne) {
  const Term isZero = terms.equal(operand, terms.number(terms.width(operand), 0));
  const Term isOne = terms.equal(operand, terms.number(terms.width(operand), 1));
  const Term givesZero = terms.equal(operation, terms.number(terms.width(operation), 0));
  return allOf(terms, {terms.implies(isZero, givesZero),
                       terms.implies(isOne, terms.equal(operation, ifOne))});
}

/// A product of operands that fit half the width does not overflow.
static Term smallFactors(Terms &terms, Term overflows) {
  const Node node = terms.node(overflows);
  const unsigned width = node.op.operand.width();
  const Term limit = terms.constant(llvm::APInt::getOneBitSet(width, width / 2));
  const Term bias = node.applies(SMulOverflows) ? terms.apply(LShr, limit, terms.number(width, 1))
                                                : terms.number(width, 0);
  const auto isSmall = [&](Term value) {
    return terms.apply(ULess, terms.apply(Add, value, bias), limit);
  };
  return terms.negate(
      allOf(terms, {isSmall(node.operands[0]), isSmall(node.operands[1]), overflows}));
}

Term lemmaAbout(Terms &terms, Term operation) {
  const Node node = terms.node(operation);
  const auto [lhs, rhs, unused] = node.operands;
  if (divides(node)) {
    const Division division = divisionOf(terms, node);
    const Term isByZero = terms.equal(division.divisor, division.zero);
    return terms.either(isByZero, allOf(terms, {sizes(terms, division), signs(terms, division),
                                                quotientBound(terms, division)}));
  }
  if (node.applies(Mul) && !terms.valueOf(rhs))
    return allOf(terms,
                 {unitCases(terms, operation, lhs, rhs), unitCases(terms, operation, rhs, lhs)});
  if (node.applies(UMulOverflows) || node.applies(SMulOverflows))
    return allOf(terms,
                 {unitCases(terms, operation, lhs, Term::False),
                  unitCases(terms, operation, rhs, Term::False), smallFactors(terms, operation)});
  return Term::True;
}

/// For a division by a constant, the quotient times the divisor. Once that product is exact, the
/// axioms and the lemma leave the division only one result.
static std::optional<Term> productBehind(Terms &terms, Term operation) {
  const Node node = terms.node(operation);
  if (!divides(node) || !terms.valueOf(node.operands[1]))
    return std::nullopt;
  const Division division = divisionOf(terms, node);
  return terms.apply(Mul, division.quotient, division.divisor);
}

bool isCostly(const Node &node) {
  using enum core::Primitive;
  return node.kind == Node::Kind::Apply && node.op.operand.width() > 4 &&
         llvm::is_contained({Mul, UDiv, SDiv, URem, SRem, UMulOverflows, SMulOverflows, FAdd, FSub,
                             FMul, FDiv, FRem, FMulAdd, FSqrt, SIToF, UIToF, FToSI, FToUI},
                            node.op.primitive);
}

Abstraction::Abstraction(Terms &terms, Term formula)
    : terms(terms), formula(formula),
      withLemmas(terms.both(formula, divisionAxioms(terms, formula))) {}

Circuit Abstraction::circuit() const {
  Precisions precisions;
  for (const Term term : terms.findAll(withLemmas, isCostly))
    precisions[term] = refined.contains(term) ? Precision::Refined : Precision::Abstract;
  return {terms, withLemmas, precisions};
}

// Follows the wrong values down from the root. A model gets nearly every uninterpreted operation
// wrong, but most of them to no effect.
std::vector<Term> Abstraction::findSpuriousOperations(Assignment &claimed,
                                                      Assignment &actual) const {
  std::vector<Term> spurious;
  llvm::SetVector<Term> worklist;
  worklist.insert(formula);
  for (size_t next = 0; next < worklist.size(); ++next) {
    const Term term = worklist[next];
    if (claimed.constantFor(term) == actual.constantFor(term))
      continue;
    const Node node = terms.node(term);
    const auto operands = llvm::map_to_vector<3>(
        node.children(), [&](Term operand) { return claimed.constantFor(operand); });
    if (isCostly(node) && terms.rebuild(node, operands) != claimed.constantFor(term))
      spurious.push_back(term);
    if (node.kind == Node::Kind::Ite)
      worklist.insert_range(
          std::array{node.operands[0], node.operands[operands[0] == Term::True ? 1 : 2]});
    else
      worklist.insert_range(node.children());
  }
  return spurious;
}

bool Abstraction::refineCheaply(Term operation, Assignment &claimed) {
  if (explained.insert(operation).second) {
    const Term lemma = lemmaAbout(terms, operation);
    withLemmas = terms.both(withLemmas, lemma);
    if (!claimed.holds(lemma))
      return true;
  }
  const Term product = productBehind(terms, operation).value_or(operation);
  const Node node = terms.node(product);
  return node.applies(core::Primitive::Mul) && terms.valueOf(node.operands[1]) &&
         refined.insert(product).second;
}

bool Abstraction::refine(const Circuit &circuit, llvm::ArrayRef<llvm::APInt> values) {
  Assignment claimed = circuit.assign(terms, values, &Gate::isFree);
  Assignment actual = circuit.assign(terms, values, &Gate::isVariable);
  const std::vector<Term> spurious = findSpuriousOperations(claimed, actual);
  // A cheap refinement often makes the operands of the other operations equal, and those can then
  // stay abstract.
  if (llvm::count_if(spurious, [&](Term each) { return refineCheaply(each, claimed); }) == 0)
    refined.insert_range(spurious);
  const auto isRefined = [&](Term term) { return refined.contains(term); };
  return !spurious.empty() && !llvm::all_of(terms.findAll(formula, isCostly), isRefined);
}

} // namespace assay::smt
