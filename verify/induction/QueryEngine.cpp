#include "verify/induction/QueryEngine.h"

#include "verify/induction/Sweeping.h"
#include "verify/smt/Lifting.h"

namespace assay::prover {

using enum core::Primitive;

void QueryEngine::setLimits(const Limits &next) {
  limits = next;
  samples.setDeadline(limits.solverEnd);
  timedOut = false;
}

Substitution QueryEngine::assuming(Term premise) {
  Substitution given(terms, Substitution::Others::Stay);
  llvm::DenseSet<Term> seen;
  llvm::SmallVector<std::pair<Term, bool>> literals{{premise, true}};
  while (!literals.empty()) {
    const auto [term, isTrue] = literals.pop_back_val();
    if (terms.valueOf(term) || !seen.insert(term).second)
      continue;
    given.set(term, Terms::boolean(isTrue));
    const Node node = terms.node(term);
    if (const std::optional<Term> opposite = terms.negated(term))
      literals.emplace_back(*opposite, !isTrue);
    else if (node.applies(isTrue ? And : Or))
      literals.append({{node.operands[0], isTrue}, {node.operands[1], isTrue}});
  }
  return given;
}

Term QueryEngine::violation(Term premise, Term claim) {
  // The solver gets the claim as it was, since rewriting it may part what the sides share.
  if (claim == Term::True || premise == Term::False || assuming(premise)(claim) == Term::True)
    return Term::False;
  return terms.both(premise, terms.negate(claim));
}

SolverResult QueryEngine::findExample(Term formula) { return solver.solve(formula, endOfQuery()); }

bool QueryEngine::isImpossible(Term formula) {
  if (formula == Term::False)
    return true;
  if (possible.contains(formula) || isSampled(formula))
    return false;
  const Deadline end = endOfQuery();
  if (const Clock::duration allowed = end - Clock::now(); allowed > 2 * undecided.lookup(formula)) {
    const Term lifted = liftBranches(terms, formula);
    const Deadline soon = firstOfParts(8, end);
    if (solver.refutes(lifted, soon))
      return true;
    if (Clock::now() >= soon &&
        solver.refutes(sweep(terms, samples, solver, lifted, firstOfParts(2, end)), end))
      return true;
    if (Clock::now() < end) {
      possible.insert(formula);
      return false;
    }
    undecided[formula] = allowed;
  }
  timedOut = true;
  return false;
}

} // namespace assay::prover
