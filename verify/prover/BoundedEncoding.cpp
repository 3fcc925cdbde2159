#include "verify/prover/BoundedEncoding.h"

#include "llvm/ADT/SetVector.h"

namespace assay::prover {

using Role = Environment::Role;

BoundedEncoding::BoundedEncoding(const Sides &sides, Terms &terms, Environment &environment,
                                 unsigned unrollBound, Deadline deadline,
                                 llvm::ArrayRef<Probe *> watched)
    : sides(sides), terms(terms), environment(environment),
      input(sides.input, sides.interface, terms, environment, unrollBound, deadline),
      output(sides.output, sides.interface, terms, environment, unrollBound, deadline) {
  input.watch(watched);
  output.watch(watched);
  inputState = input.startUp();
  outputState = output.startUp();
  compareObservations();
}

void BoundedEncoding::compareObservations() {
  const std::optional<ObservationMatch> latest =
      matchObservations(terms, environment.arrays(), input.takeObservations(),
                        output.takeObservations(), [&] { return input.isOverdue(); });
  comparedAll &= latest.has_value();
  if (latest)
    match = {terms.both(match.all, latest->all), terms.both(match.untilExit, latest->untilExit)};
}

void BoundedEncoding::allowCallbacks(llvm::ArrayRef<EntryId> entries) {
  std::vector<EntryId> sorted = entries;
  llvm::sort(sorted);
  input.allowCallbacks(sorted);
  output.allowCallbacks(sorted);
}

void BoundedEncoding::addCall(llvm::ArrayRef<EntryId> entries) {
  auto &targets = calls.emplace_back();
  const uint32_t step = calls.size();
  llvm::SmallVector<State, 0> inputEnds;
  llvm::SmallVector<State, 0> outputEnds;
  Term noneSoFar = Term::True;
  for (const EntryId entry : entries) {
    const Term isPicked = entry == entries.back()
                              ? Term::True
                              : environment.variable(Role::Entry, {step, 0}, entry, 1);
    const Term isCalled = terms.both(noneSoFar, isPicked);
    noneSoFar = terms.both(noneSoFar, terms.negate(isPicked));
    targets.emplace_back(entry, isCalled);

    const auto call = [&](SymbolicExecutor &side, const std::optional<State> &start, auto &ends) {
      if (start)
        if (std::optional<State> end = side.call(*start, step, isCalled, entry))
          ends.push_back(std::move(*end));
    };
    call(input, inputState, inputEnds);
    call(output, outputState, outputEnds);
    compareObservations();
  }
  inputState = input.finishStep(inputEnds);
  outputState = output.finishStep(outputEnds);
}

void BoundedEncoding::addCallAfterAnyHistory(EntryId entry) {
  input.allowStalePoison();
  output.allowStalePoison();
  addCall(entry);
}

ExitConditions BoundedEncoding::inputExits() const {
  ExitConditions exits = input.behaviour().exits;
  exits.undefined = terms.either(exits.undefined, exits.excluded);
  return exits;
}

Term BoundedEncoding::inputCompletes() const {
  const ExitConditions before = inputExits();
  return terms.negate(
      terms.either(before.undefined, terms.either(before.exceeded, before.unsupported)));
}

/// The formulas whose disjunction is `formula`.
static llvm::SetVector<Term> casesOf(const Terms &terms, Term formula) {
  llvm::SetVector<Term> all;
  all.insert(formula);
  for (size_t next = 0; next < all.size(); ++next)
    if (const Node node = terms.node(all[next]); node.applies(core::Primitive::Or))
      all.insert_range(node.children());
  all.remove_if([&](Term each) { return terms.node(each).applies(core::Primitive::Or); });
  return all;
}

Term BoundedEncoding::ifNew(Term ExitConditions::*exitCondition) const {
  const Term before = input.behaviour().exits.*exitCondition;
  const Term after = outputExits().*exitCondition;
  if (after == before)
    return Term::False;
  const llvm::SetVector<Term> old = casesOf(terms, before);
  Term added = Term::False;
  for (const Term each : casesOf(terms, after))
    if (!old.contains(each))
      added = terms.either(added, each);
  return added;
}

Term BoundedEncoding::missesExit() const {
  return terms.both(inputExits().undefined, terms.negate(match.untilExit));
}

Term BoundedEncoding::excludesOutput() const {
  return terms.either(
      terms.both(terms.negate(inputExits().undefined), ifNew(&ExitConditions::excluded)),
      terms.both(missesExit(), outputExits().excluded));
}

Term BoundedEncoding::refines() const {
  const auto conforms = [&](auto exitOf, Term isDefined, Term matches) {
    const Term stops =
        terms.either(exitOf(&ExitConditions::exceeded), exitOf(&ExitConditions::unsupported));
    return terms.either(exitOf(&ExitConditions::excluded),
                        terms.both(isDefined, terms.either(stops, matches)));
  };
  const Term toTheEnd = conforms([&](auto exit) { return ifNew(exit); },
                                 terms.negate(ifNew(&ExitConditions::undefined)), match.all);
  const Term untilExit = conforms([&](auto exit) { return outputExits().*exit; }, Term::True,
                                  terms.negate(missesExit()));
  return terms.both(terms.implies(inputCompletes(), toTheEnd), untilExit);
}

Term BoundedEncoding::differsBySpinning() const {
  const ExitConditions before = inputExits();
  const ExitConditions &after = outputExits();
  const Term onlyOutputSpins =
      after.spins == before.spins ? Term::False : terms.both(inputCompletes(), after.spins);
  const Term inputSpins = terms.both(before.spins, terms.negate(before.undefined));
  const Term outputIsKnown =
      terms.both(terms.implies(after.exceeded, after.spins), terms.negate(after.unsupported));
  const Term differsEarlier = terms.both(outputIsKnown, terms.negate(match.all));
  return terms.either(onlyOutputSpins, terms.both(inputSpins, differsEarlier));
}

std::vector<Term> BoundedEncoding::outputOnlyOverruns() const {
  std::vector<Term> overruns;
  if (outputExits().exceeded != inputExits().exceeded)
    for (const Term overrun : llvm::make_second_range(output.behaviour().overruns))
      overruns.push_back(terms.both(terms.either(inputCompletes(), missesExit()), overrun));
  return overruns;
}

Term BoundedEncoding::meetsUnsupported() const {
  return terms.both(inputCounts(),
                    terms.either(inputExits().unsupported, outputExits().unsupported));
}

Term BoundedEncoding::exceedsBound() const {
  return terms.both(inputCounts(), terms.either(inputExits().exceeded, outputExits().exceeded));
}

Term BoundedEncoding::fitsBound() const {
  const Term bothEnd = terms.both(
      inputCompletes(),
      terms.negate(terms.either(outputExits().exceeded, ifNew(&ExitConditions::excluded))));
  return terms.either(bothEnd,
                      terms.both(inputExits().spins, terms.negate(inputExits().undefined)));
}

Term BoundedEncoding::inputGetsThrough() const {
  return terms.either(inputState ? input.guard(*inputState) : Term::False, inputExits().spins);
}

std::vector<Term> BoundedEncoding::lastCalls() const {
  if (calls.empty())
    return {Term::True};
  const auto conditions = llvm::make_second_range(calls.back());
  return {conditions.begin(), conditions.end()};
}

std::optional<Term> BoundedEncoding::counterpartOfInitialValue(core::GlobalId inputGlobal) const {
  return llvm::transformOptional(sides.counterpartOf(inputGlobal), [&](core::GlobalId global) {
    return output.initialValue(global);
  });
}

bool BoundedEncoding::approximates() const {
  const auto isApproximation = [](const SymbolicChoice &choice) {
    return choice.kind == SymbolicChoice::Kind::Approximation;
  };
  return llvm::any_of(inputChoices(), isApproximation) ||
         llvm::any_of(outputChoices(), isApproximation);
}

Limitation BoundedEncoding::nameUnsupported(Assignment &model) const {
  for (const SymbolicExecutor *side : {&input, &output})
    for (const auto &[isMet, what, cause] : side->behaviour().unsupported)
      if (model.holds(isMet))
        return {cause, "no semantics for " + what.str()};
  llvm_unreachable("the model meets something");
}

Scenario BoundedEncoding::draftScenario(Assignment &model) const {
  Scenario scenario;
  ModelInputSource source(environment, model);
  for (const auto [index, global] : llvm::enumerate(sides.interface.externs))
    scenario.externs.push_back(
        {static_cast<uint32_t>(index), source.valueOf(Role::Extern, {}, index, global.type)});
  for (const auto &targets : calls)
    scenario.calls.emplace_back().entry =
        llvm::find_if(targets, [&](const auto &each) { return model.holds(each.second); })->first;

  uint64_t number = 0;
  for (const SymbolicChoice &choice : outputChoices()) {
    if (choice.kind == SymbolicChoice::Kind::Approximation || !model.holds(choice.happens))
      continue;
    if (llvm::APInt bits = model.bitsOf(choice.variable); !bits.isZero())
      scenario.choices.push_back({number, std::move(bits)});
    ++number;
  }
  return scenario;
}

} // namespace assay::prover
