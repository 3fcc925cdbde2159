#include "interpreter/semantics/AffineRules.h"

#include "interpreter/semantics/IntegerRules.h"

namespace assay {

using core::Builder;
using core::Reg;
using llvm::APInt;
using enum core::Primitive;

constexpr llvm::StringLiteral overflow = "an affine expression overflows";

static std::optional<APInt> knownValue(Builder &b, Reg reg) {
  const std::optional<uint64_t> bits = b.knownBits(reg);
  return bits ? std::optional(APInt(reg.type.width(), *bits)) : std::nullopt;
}

Reg affineAdd(Builder &b, Reg lhs, Reg rhs) {
  const Reg sum = b.apply(Add, lhs, rhs);
  b.excludedIf(sumWraps(b, Signedness::Signed, lhs, rhs, sum), overflow);
  return sum;
}

/// By a constant it takes two comparisons, which a solver finds far easier than the product.
static Reg productOverflows(Builder &b, Reg lhs, Reg rhs) {
  const std::optional<APInt> factor = knownValue(b, rhs);
  if (!factor || factor->isZero())
    return b.apply(SMulOverflows, lhs, rhs);
  APInt least = APInt::getSignedMinValue(lhs.type.width());
  APInt most = APInt::getSignedMaxValue(lhs.type.width());
  if (factor->isAllOnes())
    return b.equal(lhs, b.constant(lhs.type, least));
  if (factor->isNegative())
    std::swap(least, most);
  const Reg isBelow = b.apply(SLess, lhs, b.constant(lhs.type, least.sdiv(*factor)));
  return b.either(isBelow, b.apply(SLess, b.constant(lhs.type, most.sdiv(*factor)), lhs));
}

Reg affineMultiply(Builder &b, Reg lhs, Reg rhs) {
  if (b.knownBits(lhs))
    std::swap(lhs, rhs);
  b.excludedIf(productOverflows(b, lhs, rhs), overflow);
  if (const std::optional<APInt> factor = knownValue(b, rhs); factor && factor->isAllOnes())
    return b.apply(Sub, b.integer(lhs.type, 0), lhs);
  return b.apply(Mul, lhs, rhs);
}

void checkAffineDivisor(Builder &b, Reg divisor) {
  b.undefinedIf(b.apply(SLess, divisor, b.integer(divisor.type, 1)),
                "an affine divisor is not positive, or poison");
}

Reg affineDivide(Builder &b, mlir::AffineExprKind kind, Reg lhs, Reg rhs) {
  checkAffineDivisor(b, rhs);
  Reg floor;
  Reg rest;
  if (const std::optional<APInt> divisor = knownValue(b, rhs); divisor && divisor->isPowerOf2()) {
    floor = b.apply(AShr, lhs, b.integer(lhs.type, divisor->logBase2()));
    rest = b.apply(And, lhs, b.constant(lhs.type, *divisor - 1));
  } else {
    const Reg remainder = b.apply(SRem, lhs, rhs);
    const Reg isBelow = b.isNegative(remainder);
    rest = b.select(isBelow, b.apply(Add, remainder, rhs), remainder);
    const Reg quotient = b.apply(SDiv, lhs, rhs);
    floor = b.select(isBelow, b.apply(Add, quotient, b.integer(lhs.type, -1)), quotient);
  }
  if (kind == mlir::AffineExprKind::CeilDiv)
    return b.select(b.isZero(rest), floor, b.apply(Add, floor, b.integer(lhs.type, 1)));
  return kind == mlir::AffineExprKind::Mod ? rest : floor;
}

Registers applyAffineMap(Builder &b, mlir::AffineMap map, llvm::ArrayRef<Reg> operands,
                         core::ScalarType type) {
  llvm::SmallDenseMap<mlir::AffineExpr, Reg, 16> values;
  const auto evaluate = [&](mlir::AffineExpr expr) {
    if (const auto dim = mlir::dyn_cast<mlir::AffineDimExpr>(expr))
      return operands[dim.getPosition()];
    if (const auto symbol = mlir::dyn_cast<mlir::AffineSymbolExpr>(expr))
      return operands[map.getNumDims() + symbol.getPosition()];
    if (const auto constant = mlir::dyn_cast<mlir::AffineConstantExpr>(expr)) {
      b.excludedIf(b.boolean(!llvm::isIntN(type.width(), constant.getValue())), overflow);
      return b.integer(type, constant.getValue());
    }
    const auto binary = mlir::cast<mlir::AffineBinaryOpExpr>(expr);
    const Reg lhs = values.at(binary.getLHS());
    const Reg rhs = values.at(binary.getRHS());
    if (expr.getKind() == mlir::AffineExprKind::Add)
      return affineAdd(b, lhs, rhs);
    return expr.getKind() == mlir::AffineExprKind::Mul ? affineMultiply(b, lhs, rhs)
                                                       : affineDivide(b, expr.getKind(), lhs, rhs);
  };

  // A long sum is a deep tree, so this keeps its own stack.
  llvm::SmallVector<mlir::AffineExpr> stack(llvm::reverse(map.getResults()));
  while (!stack.empty()) {
    const mlir::AffineExpr expr = stack.back();
    if (const auto binary = mlir::dyn_cast<mlir::AffineBinaryOpExpr>(expr))
      for (const mlir::AffineExpr operand : {binary.getRHS(), binary.getLHS()})
        if (!values.contains(operand))
          stack.push_back(operand);
    if (stack.back() != expr)
      continue;
    stack.pop_back();
    if (!values.contains(expr)) {
      const Reg value = evaluate(expr);
      values[expr] = value;
    }
  }
  return llvm::map_to_vector<4>(map.getResults(),
                                [&](mlir::AffineExpr expr) { return values.at(expr); });
}

} // namespace assay
