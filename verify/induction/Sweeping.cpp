#include "verify/induction/Sweeping.h"

#include <unordered_map>

namespace assay::prover {

/// That the two differ, for any values of the numbers that both are made of.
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

Term sweep(Terms &terms, SampleEvaluator &samples, Solver &solver, Term formula, Deadline deadline) {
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

} // namespace assay::prover
