#include "fuzz/generate/shaped/AffineTerms.h"

#include "fuzz/generate/Operands.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/shaped/Indices.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace assay::generate {

/// With this bound on leaves, and factors up to 8, a term of depth four fits 32 bits.
static constexpr int64_t maxLeaf = 4096;

/// The range of `apply` over two ranges. `apply` must be monotonic in each operand.
static Interval overCorners(Interval lhs, Interval rhs, int64_t (*apply)(int64_t, int64_t)) {
  auto [low, high] = std::minmax({apply(lhs.low, rhs.low), apply(lhs.low, rhs.high),
                                  apply(lhs.high, rhs.low), apply(lhs.high, rhs.high)});
  return {low, high};
}

static Term add(Term lhs, Term rhs) {
  return {lhs.expr + rhs.expr,
          {lhs.interval.low + rhs.interval.low, lhs.interval.high + rhs.interval.high}};
}

static Term multiply(Term lhs, Term rhs) {
  return {lhs.expr * rhs.expr,
          overCorners(lhs.interval, rhs.interval, [](int64_t a, int64_t b) { return a * b; })};
}

bool AffineTerms::isSymbol(Value value) const {
  return value.getParentRegion() == draft.scope || draft.facts.affineSymbols.contains(value) ||
         matchPattern(value, m_Constant());
}

bool AffineTerms::isValidDim(Value value) const {
  return isSymbol(value) || draft.facts.affineDims.contains(value);
}

AffineExpr AffineTerms::use(Value value, bool asSymbol) {
  Values &list = asSymbol ? symbols : dims;
  unsigned position = llvm::find(list, value) - list.begin();
  if (position == list.size())
    list.push_back(value);
  return asSymbol ? draft.builder.getAffineSymbolExpr(position)
                  : draft.builder.getAffineDimExpr(position);
}

Term AffineTerms::constant(int64_t value) const {
  return {draft.builder.getAffineConstantExpr(value), {value, value}};
}

bool AffineTerms::isAccepted(Value value) const {
  if (!fits(draft, value, defined(draft.builder.getIndexType())))
    return false;
  // In a subscript, the parser cannot take `%0#1` after `%0#0`, nor twice.
  Operation *source = value.getDefiningOp();
  return accepted == Dims::Any || (isValidDim(value) && (!source || source->getNumResults() == 1));
}

Term AffineTerms::drawLeaf() {
  auto isSmall = [&](Value value) {
    auto found = draft.facts.intervals.find(value);
    return found != draft.facts.intervals.end() && found->second.low >= -maxLeaf &&
           found->second.high <= maxLeaf && isAccepted(value);
  };
  Value value = draft.choices.chance(20) ? nullptr : pickVisible(draft, isSmall);
  if (!value && !draft.choices.chance(15))
    value = pickVisible(draft, [&](Value each) { return isAccepted(each); });
  if (!value)
    value = makeIndex(draft, draft.choices.among({1, 0, 2, 3, 7, -1, -5, 16}));

  if (!isSmall(value) && isSymbol(value) && draft.choices.chance(60)) {
    // Any pure op on symbols gives a symbol.
    value = compute(draft, Arithmetic::Sub, compute(draft, Arithmetic::And, value, 31), 12);
    draft.facts.intervals[value] = {-12, 19};
    draft.facts.affineSymbols.insert(value);
    draft.reveal(value);
  }
  AffineExpr expr = use(value, isSymbol(value) && draft.choices.chance(50));
  if (isSmall(value))
    return {expr, draft.facts.intervals.at(value)};
  int64_t modulus = draft.choices.among({8, 5, 16, 12});
  return {expr % modulus, {0, modulus - 1}};
}

Term AffineTerms::drawDivisor() {
  if (!lastDivisor || !draft.choices.chance(40))
    lastDivisor = drawNewDivisor();
  return *lastDivisor;
}

Term AffineTerms::drawNewDivisor() {
  int64_t number = draft.choices.among({2, 2, 3, 4, 4, 6, 8, 1});
  if (!draft.choices.chance(20))
    return constant(number);
  Value symbol = pickVisible(draft, [&](Value value) {
    return fits(draft, value, defined(draft.builder.getIndexType())) && isSymbol(value);
  });
  if (!symbol || draft.choices.chance(30))
    return {use(makeIndex(draft, number), /*asSymbol=*/true), {number, number}};
  symbol = compute(draft, Arithmetic::And, symbol, 7);
  if (!draft.takesRisk() || draft.choices.chance(75))
    symbol = compute(draft, Arithmetic::Add, symbol, 1);
  draft.facts.affineSymbols.insert(symbol);
  return {use(symbol, /*asSymbol=*/true), {1, 8}};
}

Term AffineTerms::drawQuotient(Term dividend, Term divisor) {
  if (draft.choices.chance(35))
    return {
        dividend.expr.ceilDiv(divisor.expr),
        overCorners(dividend.interval, divisor.interval, llvm::divideCeilSigned<int64_t, int64_t>)};
  return {
      dividend.expr.floorDiv(divisor.expr),
      overCorners(dividend.interval, divisor.interval, llvm::divideFloorSigned<int64_t, int64_t>)};
}

Term AffineTerms::drawMultipleOfQuotient(Term whole) {
  Term divisor = drawDivisor();
  Term term = drawQuotient(whole, divisor);
  // The idiom is (quotient * divisor) * -1. Each product may be left out, or become a sum.
  for (Term factor : {divisor, constant(-1)})
    if (unsigned form = draft.choices.weighted({5, 1, 1, 1}); form == 0)
      term = multiply(term, factor);
    else if (form != 1)
      term = add(term, form == 2 ? factor : multiply(factor, constant(-1)));
  return term;
}

Term AffineTerms::combine(Value lhs, Value rhs) {
  Term left = {use(lhs, /*asSymbol=*/false), draft.facts.intervals.at(lhs)};
  Term right = {use(rhs, /*asSymbol=*/false), draft.facts.intervals.at(rhs)};
  return add(left, draft.choices.chance(30) ? multiply(right, constant(-1)) : right);
}

Term AffineTerms::draw(unsigned depth) {
  if (depth == 0 && !leaves.empty() && draft.choices.chance(35))
    return draft.choices.among(leaves);
  Term term = drawNew(depth);
  if (depth == 0)
    leaves.push_back(term);
  return term;
}

Term AffineTerms::drawNew(unsigned depth) {
  if (depth == 0)
    return drawLeaf();
  Term lhs = draw(depth - 1);
  switch (draft.choices.weighted({3, 4, 2, 3, 1, 5, 1, 3})) {
  case 0:
    return add(lhs, constant(draft.choices.among({1, -1, 2, 4, -3, 7, -8})));
  case 1:
    return add(lhs, draw(draft.choices.below(depth)));
  case 2:
    return add(lhs, multiply(draw(draft.choices.below(depth)), constant(-1)));
  case 3:
    return multiply(lhs, constant(draft.choices.among({2, 3, 4, 8, -1, -2, 6})));
  case 4:
    return multiply(lhs, drawDivisor());
  case 5:
    return drawQuotient(lhs, drawDivisor());
  case 6:
    return add(lhs, drawMultipleOfQuotient(lhs));
  default: {
    Term rhs = drawDivisor();
    return {lhs.expr % rhs.expr, {0, rhs.interval.high - 1}};
  }
  }
}

AffineExpr AffineTerms::drawBelow(int64_t bound) {
  if (bound == 1 || draft.choices.chance(25))
    return constant(draft.choices.below(bound)).expr;
  auto [expr, interval] = draw(draft.choices.weighted({6, 3, 1}));
  if (interval.high - interval.low >= bound)
    return expr % bound;
  return interval.low >= 0 && interval.high < bound ? expr : expr - interval.low;
}

AffineMap AffineTerms::map(ArrayRef<AffineExpr> results) const {
  return AffineMap::get(dims.size(), symbols.size(), results, draft.builder.getContext());
}

IntegerSet AffineTerms::set(ArrayRef<AffineExpr> constraints, ArrayRef<bool> areEqualities) const {
  return IntegerSet::get(dims.size(), symbols.size(), constraints, areEqualities);
}

Values AffineTerms::operands() const {
  Values all = dims;
  llvm::append_range(all, symbols);
  return all;
}

void AffineTerms::classify(Value result) const {
  if (llvm::all_of(dims, [&](Value dim) { return isValidDim(dim); }))
    draft.facts.affineDims.insert(result);
}

} // namespace assay::generate
