#pragma once

#include "verify/prover/Encoding.h"

namespace assay::prover {

/// Decides "for every use and every choice of the output, some choice of the input matches",
/// without quantifiers. It guesses the input's choices as terms, and learns another guess from
/// each use that defeats those so far.
class CegisSolver {
public:
  /// It looks only at the uses for which `scope` holds.
  CegisSolver(const BoundedEncoding &encoding, Term scope, Terms &terms, Solver &solver,
              Deadline deadline);

  /// A use that defeats every guess. If there is none, the output refines the input.
  SolverResult findCounterexample() { return solver.solve(defeatsCandidates, deadline); }

  enum class Progress : uint8_t { NewCandidate, NoChoiceMatches, Undecided };
  Progress learnFrom(Assignment &counterexample);

  /// Whether some guess makes a choice at start-up with a view to the calls that follow.
  bool variedStartUp() const { return hasVariedStartUp; }
  bool inputHasChoices() const { return !openChoices.empty(); }

private:
  using Candidate = llvm::DenseMap<Term, Term>;

  /// Each choice is as the guess says, or else as the output makes the same choice.
  Term refinesUnder(const Candidate &candidate);
  /// A term of the outside or the output that has this value under the candidate, or the value.
  Term generalise(const llvm::APInt &value, Assignment &counterexample);

  const BoundedEncoding &encoding;
  Terms &terms;
  Solver &solver;
  Deadline deadline;
  Term refines;
  /// The same, with the input's approximations exact. Only then are its choices free.
  Term refinesIfExact = Term::True;
  /// Some approximation of either side bears on `refines`.
  bool approximates = false;
  /// The input's choices that `refinesIfExact` mentions.
  std::vector<SymbolicChoice> openChoices;
  /// Its variables that are not the input's to choose.
  std::vector<Term> universals;
  /// A learnt guess may rest on any choice of the output, and so on one in a deeper opaque run.
  bool mayLearn = true;
  Term defeatsCandidates;
  bool hasVariedStartUp = false;
};

} // namespace assay::prover
