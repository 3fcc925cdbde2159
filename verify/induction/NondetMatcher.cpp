#include "verify/induction/NondetMatcher.h"

namespace assay::prover {

void NondetMatcher::beginStep(uint32_t number, bool isAfterStartUp) {
  if (step == 0)
    atStartUp = std::move(inStep);
  inStep.clear();
  step = number;
  outputChoices = 0;
  seesStartUp = isAfterStartUp;
}

Term NondetMatcher::chooseForOutput(const SymbolicChoice &choice, const State &state,
                                    bool isInUnpairedLoop) {
  OutputChoice made{choice, state.syncPoints};
  made.choice.variable = choice.kind == SymbolicChoice::Kind::Approximation
                             ? havoc.approximation(choice.tag, choice.subject)
                             : havoc.choice(step, outputChoices++, terms.width(choice.variable));
  if (choice.kind == SymbolicChoice::Kind::Approximation ||
      (choice.kind != SymbolicChoice::Kind::InitialValue && !isInUnpairedLoop))
    inStep.push_back(made);
  return made.choice.variable;
}

// A choice that the output makes after a later sync point may be made afresh in each iteration of a
// loop, and one choice of the input cannot copy them all.
llvm::SmallVector<NondetMatcher::OutputChoice *>
NondetMatcher::findCounterparts(const SymbolicChoice &choice, const State &state, Term guard) {
  const auto isAlike = [&](const OutputChoice &made) {
    return made.choice.kind == choice.kind && made.choice.tag == choice.tag &&
           made.choice.opaqueDepth <= choice.opaqueDepth &&
           terms.width(made.choice.variable) == terms.width(choice.variable);
  };
  llvm::SmallVector<OutputChoice *> candidates;
  for (OutputChoice &made : inStep)
    if (isAlike(made) && (made.syncPoints.term == state.syncPoints.term ||
                          made.syncPoints.most <= state.syncPoints.least ||
                          choice.kind == SymbolicChoice::Kind::Approximation))
      candidates.push_back(&made);
  for (OutputChoice &made : atStartUp)
    if ((seesStartUp || choice.kind == SymbolicChoice::Kind::Approximation) && isAlike(made))
      candidates.push_back(&made);

  const auto narrowTo = [&](auto isWanted) {
    if (llvm::none_of(candidates, isWanted))
      return false;
    llvm::erase_if(candidates, std::not_fn(isWanted));
    return true;
  };
  // Where blocks were merged, the output has one op for several.
  std::optional<Substitution> here;
  const auto isSameHere = [&](const OutputChoice *made) {
    if (!here)
      here = queries.assuming(guard);
    return (*here)(made->choice.subject) == (*here)(choice.subject);
  };
  if (!narrowTo([&](const OutputChoice *made) { return made->choice.subject == choice.subject; }) &&
      !narrowTo(isSameHere) && !narrowTo([&](const OutputChoice *made) {
        return queries.seemEqual(made->choice.subject, choice.subject);
      }))
    return {};
  narrowTo([&](const OutputChoice *made) { return made->choice.happens == choice.happens; });
  if (!narrowTo([](const OutputChoice *made) { return !made->isFollowed; }))
    std::reverse(candidates.begin(), candidates.end());
  return candidates;
}

Term NondetMatcher::chooseForInput(const SymbolicChoice &choice, const State &state, Term guard) {
  const llvm::SmallVector<OutputChoice *> counterparts = findCounterparts(choice, state, guard);
  if (counterparts.empty())
    return choice.variable;
  if (choice.kind == SymbolicChoice::Kind::Approximation)
    return havoc.approximation(choice.tag, choice.subject);
  counterparts.front()->isFollowed = true;
  if (counterparts.front()->choice.happens == choice.happens)
    return counterparts.front()->choice.variable;
  // The op may have been copied into several branches.
  Term outcome = counterparts.back()->choice.variable;
  for (const OutputChoice *made : llvm::reverse(llvm::drop_end(counterparts)))
    outcome = terms.ite(made->choice.happens, made->choice.variable, outcome);
  return outcome;
}

} // namespace assay::prover
