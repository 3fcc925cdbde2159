#pragma once

#include "verify/smt/Circuit.h"

#include "llvm/ADT/DenseSet.h"

namespace assay::smt {

/// Whether the node is an operation whose bit-blasted form may take a solver minutes.
bool isCostly(const Node &node);

/// Counterexample-guided abstraction refinement (CEGAR) of one formula. Costly operations start as
/// uninterpreted functions, which is enough where a pass only moved them. Each spurious model adds
/// a lemma or makes an operation exact. If the abstraction is unsatisfiable, so is the formula.
class Abstraction {
public:
  Abstraction(Terms &terms, Term formula);

  Circuit circuit() const;
  /// Takes a spurious model of `circuit`, as the values of its free gates, and constrains the
  /// operations that it got wrong. Returns false if the exact formula is no harder to solve.
  bool refine(const Circuit &circuit, llvm::ArrayRef<llvm::APInt> values);

private:
  std::vector<Term> findSpuriousOperations(Assignment &claimed, Assignment &actual) const;
  /// Adds a lemma, or makes a product with a constant exact. Returns false if neither helps.
  bool refineCheaply(Term operation, Assignment &claimed);

  Terms &terms;
  Term formula;
  Term withLemmas;
  /// The operations whose lemma has been added, and those that are exact.
  llvm::DenseSet<Term> explained;
  llvm::DenseSet<Term> refined;
};

/// A valid formula about the divisions in `formula`. It restores enough of their meaning to see
/// through expansions and cancellations while they are uninterpreted.
Term divisionAxioms(Terms &terms, Term formula);

/// A valid formula about one costly operation. It is far cheaper than the exact operation, but too
/// costly to state for every one.
Term lemmaAbout(Terms &terms, Term operation);

} // namespace assay::smt
