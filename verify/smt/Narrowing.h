#pragma once

#include "verify/smt/Terms.h"

namespace assay::prover {

/// A formula with only a few bits of each wide variable left open. An integer is small. A float has
/// few digits, or is a small integer if the bits are too few for its exponent. Operations keep
/// their widths, so each model gives one of the original.
class NarrowFormula {
public:
  NarrowFormula(Terms &terms, Term original, unsigned openBits);

  /// The original, if no variable is wide.
  Term formula() const { return narrow; }
  /// Turns a model of this formula into one of the original.
  Assignment widen(Assignment &model) const;

private:
  Terms &terms;
  Term narrow;
  /// Each variable of the original, and what stands for it.
  std::vector<std::pair<Term, Term>> replacements;
};

} // namespace assay::prover
