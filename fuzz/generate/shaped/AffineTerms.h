// Draws affine expressions whose values are small, so that none overflows.
#pragma once

#include "fuzz/generate/Draft.h"

#include "mlir/IR/IntegerSet.h"

namespace assay::generate {

/// An expression and the range of its values.
struct Term {
  mlir::AffineExpr expr;
  Interval interval;
};

/// Draws the expressions of one affine map or set, and collects the operands that they share.
/// Interval arithmetic keeps track of each expression's range.
class AffineTerms {
public:
  /// `affine.apply`, `min` and `max` take any index as a dimension; the other ops do not.
  enum class Dims : uint8_t { Any, Valid };

  AffineTerms(Draft &draft, Dims accepted) : draft(draft), accepted(accepted) {}

  Term draw(unsigned depth);
  /// The term that turns `whole` into a remainder when added to it, or a near miss of that term.
  Term drawMultipleOfQuotient(Term whole);
  /// The sum or the difference of two values whose intervals are known.
  Term combine(mlir::Value lhs, mlir::Value rhs);
  /// An expression in [0, bound).
  mlir::AffineExpr drawBelow(int64_t bound);

  mlir::AffineMap map(llvm::ArrayRef<mlir::AffineExpr> results) const;
  mlir::IntegerSet set(llvm::ArrayRef<mlir::AffineExpr> constraints,
                       llvm::ArrayRef<bool> areEqualities) const;
  Values operands() const;
  /// Records whether `result`, an `affine.apply` of these operands, is a valid dimension.
  void classify(mlir::Value result) const;

private:
  Term drawLeaf();
  Term drawNew(unsigned depth);
  Term drawQuotient(Term dividend, Term divisor);
  /// A positive constant or symbol.
  Term drawDivisor();
  Term drawNewDivisor();
  Term constant(int64_t value) const;
  mlir::AffineExpr use(mlir::Value value, bool asSymbol);
  bool isSymbol(mlir::Value value) const;
  bool isValidDim(mlir::Value value) const;
  bool isAccepted(mlir::Value value) const;

  Draft &draft;
  Dims accepted;
  Values dims;
  Values symbols;
  /// Earlier leaves and divisors are drawn again, so that terms cancel or pair up.
  llvm::SmallVector<Term, 4> leaves;
  std::optional<Term> lastDivisor;
};

} // namespace assay::generate
