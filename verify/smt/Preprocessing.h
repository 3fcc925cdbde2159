// Rewrites of whole formulas that prepare them for a bit-vector solver.
#pragma once

#include "verify/smt/Terms.h"

#include "llvm/ADT/MapVector.h"

namespace assay::smt {

/// A *position* (an array index) as `base + offset`, with a constant offset. A constant has base 0.
struct SplitPosition {
  Term base;
  Term offset;
};

SplitPosition splitOffset(Terms &terms, Term position);
/// Equality of two positions, in a normal form that is shared by all pairs the same distance apart.
Term samePosition(Terms &terms, Term lhs, Term rhs);

/// Ackermann's reduction: an equisatisfiable formula without tables. Each look-up becomes the
/// variable of the first look-up at an equal position, or else a fresh variable.
class TableFreeFormula {
public:
  TableFreeFormula(Terms &terms, Term original, llvm::function_ref<bool()> isOverdue);

  /// Nothing if `isOverdue` stopped the reduction.
  std::optional<Term> formula() const { return flat; }
  /// Turns a model of this formula into one of the original.
  void fillTables(Assignment &model) const;

private:
  struct Lookup {
    Term position;
    Term variable;
  };

  Term flatten(Term table, Term position);

  Terms &terms;
  std::optional<Term> flat;
  /// By table, then by the base of the position.
  llvm::MapVector<Term, llvm::MapVector<Term, llvm::SmallVector<uint32_t>>> byTable;
  std::vector<Lookup> lookups;
  llvm::DenseMap<std::pair<Term, Term>, Term> values;
};

/// An under-approximation of a formula, for finding models quickly: only a few bits of each wide
/// variable stay open. An integer is then small. A float has few digits, or is a small integer if
/// the bits are too few for its exponent. Operations keep their widths, so each model gives a model
/// of the original.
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
  /// Each variable of the original, and the term that replaces it.
  std::vector<std::pair<Term, Term>> replacements;
};

/// Rewrites `f(c ? a : b)` to `c ? f(a) : f(b)` wherever the formula also contains `f(a)` or
/// `f(b)`. That undoes a pass's merging of blocks, which would otherwise cost the solver a
/// bit-level proof about `f`.
Term liftBranches(Terms &terms, Term formula);

} // namespace assay::smt
