#pragma once

#include "verify/smt/Z3Session.h"

#include "llvm/ADT/DenseSet.h"

namespace assay::smt {

/// The outcome of `Solver::solve`.
struct SolverResult {
  Satisfiability kind = Satisfiability::Undecided;
  /// If satisfiable. The model has been checked by evaluating the formula.
  std::optional<Assignment> model = std::nullopt;
  UnknownReason reason = {};
};

/// Decides formulas with a portfolio of methods, cheapest first: exhaustive and random simulation,
/// an `Abstraction` of the costly operations, a `NarrowFormula`, and Z3 on the exact formula. Z3
/// starts only when a formula needs it.
class Solver {
public:
  explicit Solver(Terms &terms, SolverOptions options = {})
      : terms(terms), z3(std::move(options)) {}

  SolverResult solve(Term formula, Deadline deadline) {
    return decide(formula, Goal::Either, deadline);
  }
  /// Whether the formula is shown to be unsatisfiable. Skips the steps that only look for a model.
  bool refutes(Term formula, Deadline deadline) {
    return decide(formula, Goal::Refutation, deadline).kind == Satisfiability::Unsatisfiable;
  }

private:
  enum class Goal : uint8_t { Refutation, Either };

  SolverResult decide(Term formula, Goal goal, Deadline deadline);
  /// The next three take formulas without tables.
  SolverResult decideFlat(Term formula, Goal goal, Deadline deadline);
  SolverResult decideAbstractly(Term formula, Deadline deadline);
  SolverResult findNarrowModel(Term formula, Deadline deadline);
  /// Checks the model in `outcome`, if there is one, by evaluating the formula.
  SolverResult confirm(Term formula, const Circuit &circuit, CircuitResult outcome);

  Terms &terms;
  Z3Session z3;
  llvm::DenseSet<Term> refuted;
};

std::string z3Version();

} // namespace assay::smt
