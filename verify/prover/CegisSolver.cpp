#include "verify/prover/CegisSolver.h"

namespace assay::prover {

CegisSolver::CegisSolver(const Encoding &encoding, Term scope, Terms &terms, Solver &solver,
                         Deadline deadline)
    : encoding(encoding), terms(terms), solver(solver), deadline(deadline),
      refines(terms.implies(scope, encoding.refines())),
      defeatsGuesses(terms.negate(refinesUnder(CandidateInvariant()))) {
  if (defeatsGuesses == Term::False || encoding.inputChoices().empty())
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
      givens.push_back(variable);
  }
  unsigned deepest = 0;
  for (const SymbolicChoice &choice : encoding.outputChoices())
    if (mentioned.contains(choice.variable))
      deepest = std::max(deepest, choice.opaqueDepth);
  mayLearn = llvm::all_of(
      openChoices, [&](const SymbolicChoice &choice) { return choice.opaqueDepth >= deepest; });
}

Term CegisSolver::refinesUnder(const CandidateInvariant &guess) {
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

  // In order, because what a choice is about may rest on earlier ones.
  Substitution substitution(terms, Substitution::Others::Stay);
  // Each guess must be defeated by itself, at a position of its own.
  if (!guess.empty())
    for (const Term probe : encoding.probes())
      substitution.set(probe, terms.variable(terms.width(probe)));
  const auto mirror = [&](const SymbolicChoice &choice) {
    const unsigned width = terms.width(choice.variable);
    if (choice.kind == SymbolicChoice::Kind::InitialValue)
      return encoding.counterpartOfInitialValue(choice.tag).value_or(terms.number(width, 0));
    const Term subject = substitution(choice.subject);
    // A call may follow what the output chose at start-up. Start-up happens once, and so must not
    // follow what each call chooses afresh.
    for (const bool isAtStartUp : {choice.isAtStartUp, true})
      for (const unsigned depth : llvm::reverse(llvm::seq_inclusive(0U, choice.opaqueDepth)))
        if (auto &[choices, used] =
                byKey[{isAtStartUp, depth, choice.kind, subject, choice.tag, width}];
            !choices.empty())
          return choices[std::min(used++, choices.size() - 1)]->variable;
    return choice.kind == SymbolicChoice::Kind::Approximation ? subject : terms.number(width, 0);
  };
  for (const SymbolicChoice &choice : encoding.inputChoices()) {
    const auto guessed = guess.find(choice.variable);
    substitution.set(choice.variable, guessed == guess.end() ? mirror(choice) : guessed->second);
  }
  return substitution(refines);
}

Term CegisSolver::generalise(const llvm::APInt &value, Assignment &candidate) {
  const Term constant = terms.constant(value);
  // Both values of a single bit are soon tried.
  if (value.getBitWidth() == 1)
    return constant;
  // The last that fits is the nearest to what is observed.
  Term general = constant;
  llvm::DenseMap<Term, bool> isGiven;
  for (const SymbolicChoice &choice : openChoices)
    isGiven[choice.variable] = false;
  terms.walk(
      refinesIfExact, [&](Term term) { return isGiven.contains(term); },
      [&](Term term) {
        const Node node = terms.node(term);
        const bool given =
            llvm::all_of(node.children(), [&](Term each) { return isGiven.at(each); });
        isGiven[term] = given;
        if (given && node.kind != Node::Kind::Constant && node.kind != Node::Kind::Table &&
            candidate.constantFor(term) == constant)
          general = term;
      });
  return general;
}

CegisSolver::Lesson CegisSolver::learnFrom(Assignment &candidate) {
  Substitution pinned(terms, Substitution::Others::Stay);
  for (const Term variable : givens)
    pinned.set(variable, candidate.constantFor(variable));
  Answer match = solver.solve(pinned(refinesIfExact), deadline);
  if (match.kind == Answer::Kind::Undecided)
    return Lesson::Undecided;
  if (match.kind == Answer::Kind::Unsatisfiable)
    return approximates ? Lesson::Undecided : Lesson::NoChoiceMatches;
  if (!mayLearn)
    return Lesson::Undecided;

  CandidateInvariant general;
  CandidateInvariant particular;
  for (const SymbolicChoice &choice : openChoices) {
    particular[choice.variable] = match.model->constantFor(choice.variable);
    general[choice.variable] = generalise(match.model->bitsOf(choice.variable), candidate);
    hasVariedStartUp |= choice.isAtStartUp;
  }
  for (const CandidateInvariant *guess : {&general, &particular})
    defeatsGuesses = terms.both(defeatsGuesses, terms.negate(refinesUnder(*guess)));
  return encoding.probes().empty() && candidate.holds(defeatsGuesses) ? Lesson::Undecided
                                                                      : Lesson::NewGuess;
}

} // namespace assay::prover
