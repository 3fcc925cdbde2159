// Interval analysis of a nest's integers. It settles most guards and rules out most overflows, at a
// small part of what isl would take.
#pragma once

#include "verify/polyhedral/Nest.h"

namespace assay::polyhedral {

/// Holds the product of any two 64-bit numbers.
using Wide = __int128;

/// Of an integer of at most 64 bits, read as signed. So true is -1.
struct Range {
  Wide low;
  Wide high;
  bool mayBePoison = false;

  static Range of(core::ScalarType type) {
    const Wide half = Wide{1} << (std::min(type.width(), 64U) - 1);
    return {-half, half - 1};
  }
  bool isWithin(const Range &other) const { return low >= other.low && high <= other.high; }
  bool isConstant() const { return low == high; }
  bool isSurely(Wide value) const { return low == value && high == value && !mayBePoison; }
};

class Ranges {
public:
  explicit Ranges(bool argumentsMayBePoison) : argumentsMayBePoison(argumentsMayBePoison) {}

  /// The range of `expr` where `user` runs. That of an induction variable holds only as long as
  /// `unwrapped` of it lies within it.
  Range of(const Expr &expr, const Scope &user);
  Range ofOperand(const Expr &expr, unsigned position) {
    return of(expr.operand(position), *expr.scope);
  }
  /// The range of a sum, a product, a shift or an induction variable, were it not to wrap.
  Range unwrapped(const Expr &expr);
  /// The induction variables that `of` has taken not to wrap, and could not show that of.
  std::vector<const Expr *> assumed;

private:
  Range compute(const Expr &expr);
  Range ofApplication(const Expr &expr);
  Range ofComparison(const Expr &expr);
  Range ofInduction(const Expr &expr);

  bool argumentsMayBePoison;
  llvm::DenseMap<const Expr *, Range> known;
};

inline bool isNarrowInteger(core::ScalarType type) {
  return !type.isFloat() && !type.isArray() && type.width() <= 64;
}

} // namespace assay::polyhedral
