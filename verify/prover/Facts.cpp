#include "verify/prover/Facts.h"

namespace assay::prover {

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

/// The quotient and the remainder make up the dividend, and the remainder is small.
static Term definition(Terms &terms, const Division &division) {
  const auto [isSigned, dividend, divisor, quotient, remainder, zero, one] = division;
  const Term whole = terms.apply(Add, terms.apply(Mul, quotient, divisor), remainder);
  const auto magnitude = [&](Term value) {
    if (!isSigned)
      return value;
    const Term isNegative = terms.apply(SLess, value, zero);
    return terms.ite(isNegative, terms.apply(Sub, zero, value), value);
  };
  const Term bound = magnitude(divisor);
  const Term isSmall = terms.apply(ULess, magnitude(remainder), bound);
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

Term factsAbout(Terms &terms, Term formula) {
  const auto divides = [](const Node &node) {
    return node.applies(UDiv) || node.applies(SDiv) || node.applies(URem) || node.applies(SRem);
  };
  Term facts = Term::True;
  for (const Term term : terms.findAll(formula, divides)) {
    const Node node = terms.node(term);
    const Division division(terms, node.applies(SDiv) || node.applies(SRem), node.operands[0],
                            node.operands[1]);
    const Term isByZero = terms.equal(division.divisor, division.zero);
    for (const auto fact : {definition, cancellation, predecessor})
      facts = terms.both(facts, terms.either(isByZero, fact(terms, division)));
  }
  return facts;
}

} // namespace assay::prover
