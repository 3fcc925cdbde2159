#include "verify/prover/CegisSolver.h"

namespace assay::prover {

CegisSolver::CegisSolver(const BoundedEncoding &encoding, Term scope, Terms &terms, Solver &solver,
                         Deadline deadline)
    : encoding(encoding), terms(terms), solver(solver), deadline(deadline),
      refines(terms.implies(scope, encoding.refines())),
      defeatsCandidates(terms.negate(refinesUnder(Candidate()))) {
  if (defeatsCandidates == Term::False || encoding.inputChoices().empty())
    return;
  Substitution exact(terms, Substitution::Others::Stay);
  llvm::DenseMap<Term, const SymbolicChoice *> choices;
  for (const SymbolicChoice &choice : encoding.inputChoices()) {
    choices[choice.variable] = &choice;
    if (choice.kind == SymbolicChoice::Kind::Approximation)
      exact.set(choice.variable, exact(choice.subject));
  }
  refinesIfExact = exact(refines);
  const std::vector<Term> variables = terms.variablesOf(refinesIfExact);
  const llvm::DenseSet<Term> mentioned(llvm::from_range, variables);
  approximates = refinesIfExact != refines ||
                 llvm::any_of(encoding.outputChoices(), [&](const SymbolicChoice &choice) {
                   return choice.kind == SymbolicChoice::Kind::Approximation &&
                          mentioned.contains(choice.variable);
                 });
  for (const Term variable : variables) {
    if (const SymbolicChoice *choice = choices.lookup(variable))
      openChoices.push_back(*choice);
    else
      universals.push_back(variable);
  }
  unsigned deepest = 0;
  for (const SymbolicChoice &choice : encoding.outputChoices())
    if (mentioned.contains(choice.variable))
      deepest = std::max(deepest, choice.opaqueDepth);
  mayLearn = llvm::all_of(
      openChoices, [&](const SymbolicChoice &choice) { return choice.opaqueDepth >= deepest; });
}

Term CegisSolver::refinesUnder(const Candidate &candidate) {
  if (refines == Term::True || encoding.inputChoices().empty())
    return refines;
  struct Counterparts {
    llvm::SmallVector<const SymbolicChoice *, 1> choices;
    size_t used = 0;
  };
  std::map<std::tuple<bool, unsigned, SymbolicChoice::Kind, Term, uint32_t, unsigned>, Counterparts>
      byKey;
  for (const SymbolicChoice &choice : encoding.outputChoices())
    byKey[{choice.isAtStartUp, choice.opaqueDepth, choice.kind, choice.subject, choice.tag,
           terms.width(choice.variable)}]
        .choices.push_back(&choice);

  // The choices are substituted in order, because a choice's subject may contain earlier ones.
  Substitution substitution(terms, Substitution::Others::Stay);
  // Each candidate may be defeated at a different array position.
  if (!candidate.empty())
    for (const Term position : encoding.skolemPositions())
      substitution.set(position, terms.variable(terms.width(position)));
  const auto copyOutputChoice = [&](const SymbolicChoice &choice) {
    const unsigned width = terms.width(choice.variable);
    if (choice.kind == SymbolicChoice::Kind::InitialValue)
      return encoding.counterpartOfInitialValue(choice.tag).value_or(terms.number(width, 0));
    const Term subject = substitution(choice.subject);
    // A call may copy what the output chose at start-up. Start-up happens once, so it must not copy
    // what each call chooses afresh.
    for (const bool isAtStartUp : {choice.isAtStartUp, true})
      for (const unsigned depth : llvm::reverse(llvm::seq_inclusive(0U, choice.opaqueDepth)))
        if (auto &[choices, used] =
                byKey[{isAtStartUp, depth, choice.kind, subject, choice.tag, width}];
            !choices.empty())
          return choices[std::min(used++, choices.size() - 1)]->variable;
    return choice.kind == SymbolicChoice::Kind::Approximation ? subject : terms.number(width, 0);
  };
  for (const SymbolicChoice &choice : encoding.inputChoices()) {
    const auto chosen = candidate.find(choice.variable);
    substitution.set(choice.variable,
                     chosen == candidate.end() ? copyOutputChoice(choice) : chosen->second);
  }
  return substitution(refines);
}

Term CegisSolver::generalise(const llvm::APInt &value, Assignment &counterexample) {
  const Term constant = terms.constant(value);
  // Both values of a single bit are soon tried.
  if (value.getBitWidth() == 1)
    return constant;
  // The last matching term in the walk is the nearest to what is observed.
  Term general = constant;
  llvm::DenseMap<Term, bool> isUniversal;
  for (const SymbolicChoice &choice : openChoices)
    isUniversal[choice.variable] = false;
  terms.walk(
      refinesIfExact, [&](Term term) { return isUniversal.contains(term); },
      [&](Term term) {
        const Node node = terms.node(term);
        const bool universal =
            llvm::all_of(node.children(), [&](Term each) { return isUniversal.at(each); });
        isUniversal[term] = universal;
        if (universal && node.kind != Node::Kind::Constant && node.kind != Node::Kind::Table &&
            counterexample.constantFor(term) == constant)
          general = term;
      });
  return general;
}

CegisSolver::Progress CegisSolver::learnFrom(Assignment &counterexample) {
  Substitution pinned(terms, Substitution::Others::Stay);
  for (const Term variable : universals)
    pinned.set(variable, counterexample.constantFor(variable));
  SolverResult match = solver.solve(pinned(refinesIfExact), deadline);
  if (match.kind == Satisfiability::Undecided)
    return Progress::Undecided;
  if (match.kind == Satisfiability::Unsatisfiable)
    return approximates ? Progress::Undecided : Progress::NoChoiceMatches;
  if (!mayLearn)
    return Progress::Undecided;

  Candidate general;
  Candidate particular;
  for (const SymbolicChoice &choice : openChoices) {
    particular[choice.variable] = match.model->constantFor(choice.variable);
    general[choice.variable] = generalise(match.model->bitsOf(choice.variable), counterexample);
    hasVariedStartUp |= choice.isAtStartUp;
  }
  for (const Candidate *candidate : {&general, &particular})
    defeatsCandidates = terms.both(defeatsCandidates, terms.negate(refinesUnder(*candidate)));
  return encoding.skolemPositions().empty() && counterexample.holds(defeatsCandidates)
             ? Progress::Undecided
             : Progress::NewCandidate;
}

} // namespace assay::prover
