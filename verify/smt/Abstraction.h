#pragma once

#include "verify/smt/Circuit.h"

#include "llvm/ADT/DenseSet.h"

namespace assay::prover {

/// Whether the node's circuit is one that a solver may take minutes over.
bool isCostly(const Node &node);

/// A formula in which little is known of the costly operations. That is enough where a pass only
/// moved them. Every model of the formula is a model of this.
class Abstraction {
public:
  Abstraction(Terms &terms, Term formula);

  Circuit circuit() const;
  /// Takes the values of the free gates in a model of `circuit` that is no model of the formula,
  /// and says more of the operations that are to blame. False if the exact formula is no harder.
  bool refine(const Circuit &circuit, llvm::ArrayRef<llvm::APInt> values);

private:
  std::vector<Term> findSpuriousOperations(Assignment &claimed, Assignment &actual) const;
  /// Adds a lemma, or makes exact a product with a constant. False if neither is of use.
  bool refineCheaply(Term operation, Assignment &claimed);

  Terms &terms;
  Term formula;
  Term withLemmas;
  /// The operations whose lemma is among the facts, and those that are exact.
  llvm::DenseSet<Term> explained;
  llvm::DenseSet<Term> refined;
};

} // namespace assay::prover
