// Positions in tables, and how formulas that look them up get to a bit-vector solver.
#pragma once

#include "verify/smt/Terms.h"

#include "llvm/ADT/MapVector.h"

namespace assay::prover {

/// A position as `base + offset`. The base of a constant is zero.
struct SplitPosition {
  Term base;
  Term offset;
};

SplitPosition splitOffset(Terms &terms, Term position);
/// Equality, in a form that positions the same distance apart share.
Term samePosition(Terms &terms, Term lhs, Term rhs);

/// A formula without tables that is satisfiable exactly if the given one is. Each look-up gives
/// what the first at the same position gave, or else a new variable.
class TableFreeFormula {
public:
  TableFreeFormula(Terms &terms, Term original, llvm::function_ref<bool()> isOverdue);

  /// None if it ran out of time.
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

} // namespace assay::prover
