#include "verify/induction/QueryEngine.h"

#include "verify/smt/Preprocessing.h"

#include <unordered_map>

namespace assay::prover {

using enum core::Primitive;

/// The condition that two terms differ, with their shared subterms replaced by fresh variables.
static Term differLocally(Terms &terms, Term lhs, Term rhs) {
  const llvm::DenseSet<Term> inLhs(llvm::from_range, terms.allUnder(lhs));
  Substitution local(terms, Substitution::Others::Stay);
  for (const Term term : terms.allUnder(rhs)) {
    const Node node = terms.node(term);
    const bool isLogic = terms.width(term) == 1 && !node.op.operand.isFloat();
    if (inLhs.contains(term) && node.arity > 0 && !isLogic && term != lhs && term != rhs)
      local.set(term, terms.variable(terms.width(term)));
  }
  return local(terms.negate(terms.equal(lhs, rhs)));
}

/// SAT sweeping: merges subterms that agree in all samples and are then proved equal. It works from
/// the leaves up, so each query is about one rewrite, and what is built on that cancels out.
static Term sweep(Terms &terms, smt::SampleEvaluator &samples, Solver &solver, Term formula,
                  Deadline deadline) {
  constexpr int shareOfQuery = 8;
  constexpr size_t mostTried = 2;
  llvm::DenseMap<Term, Term> results;
  std::unordered_map<uint64_t, llvm::SmallVector<Term, 1>> alike;
  const auto findEqual = [&](Term term) {
    llvm::SmallVector<Term, 1> &candidates = alike[samples.digest(term)];
    if (llvm::is_contained(candidates, term))
      return term;
    for (const Term candidate : llvm::ArrayRef(candidates).take_back(mostTried))
      if (Clock::now() < deadline && terms.width(candidate) == terms.width(term) &&
          solver.refutes(differLocally(terms, candidate, term),
                         firstOfParts(shareOfQuery, deadline)))
        return candidate;
    return candidates.emplace_back(term);
  };

  for (const Term term : terms.allUnder(formula)) {
    Term result = terms.replaceOperands(term, results);
    // Most formulas are false in every sample, and so would all look alike.
    if (terms.width(result) > 1 && terms.node(term).kind != Node::Kind::Table)
      result = findEqual(result);
    results[term] = result;
  }
  return results.at(formula);
}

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
  // The solver gets the original claim, since rewriting it may separate terms that the sides share.
  if (claim == Term::True || premise == Term::False || assuming(premise)(claim) == Term::True)
    return Term::False;
  return terms.both(premise, terms.negate(claim));
}

SolverResult QueryEngine::findExample(Term formula) { return solver.solve(formula, endOfQuery()); }

bool QueryEngine::isImpossible(Term formula) {
  if (formula == Term::False)
    return true;
  if (possible.contains(formula) || holdsInSomeSample(formula))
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
