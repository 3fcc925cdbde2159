#pragma once

#include "verify/prover/BoundedEncoding.h"

namespace assay::prover {

/// Decides "for every scenario and every choice of the output, some choice of the input matches"
/// without quantifiers, by counterexample-guided inductive synthesis (CEGIS). A *candidate* gives
/// each of the input's choices as a term. The first candidate copies the output's choices, and each
/// counterexample that defeats all candidates so far yields another.
class CegisSolver {
public:
  /// Considers only the scenarios for which `scope` holds.
  CegisSolver(const BoundedEncoding &encoding, Term scope, Terms &terms, Solver &solver,
              Deadline deadline);

  /// A scenario that defeats every candidate. If there is none, the output refines the input.
  SolverResult findCounterexample() { return solver.solve(defeatsCandidates, deadline); }

  enum class Progress : uint8_t { NewCandidate, NoChoiceMatches, Undecided };
  Progress learnFrom(Assignment &counterexample);

  /// Whether some candidate makes a start-up choice that depends on the calls that follow.
  bool variedStartUp() const { return hasVariedStartUp; }
  bool inputHasChoices() const { return !openChoices.empty(); }

private:
  /// Maps a choice variable of the input to a term.
  using Candidate = llvm::DenseMap<Term, Term>;

  /// A choice that the candidate does not list copies the output's corresponding choice.
  Term refinesUnder(const Candidate &candidate);
  /// A term over the universal variables that has `value` in the counterexample, or the constant.
  Term generalise(const llvm::APInt &value, Assignment &counterexample);

  const BoundedEncoding &encoding;
  Terms &terms;
  Solver &solver;
  Deadline deadline;
  Term refines;
  /// `refines` with the input's approximations exact. Only then are its other choices free.
  Term refinesIfExact = Term::True;
  /// Some approximation of either side bears on `refines`.
  bool approximates = false;
  /// The input's choices that `refinesIfExact` mentions.
  std::vector<SymbolicChoice> openChoices;
  /// The other variables of `refinesIfExact`: those of the environment and the output.
  std::vector<Term> universals;
  /// False if a candidate could copy a choice that the output makes deeper inside opaque ops.
  bool mayLearn = true;
  Term defeatsCandidates;
  bool hasVariedStartUp = false;
};

} // namespace assay::prover
