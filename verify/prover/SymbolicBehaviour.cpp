#include "verify/prover/SymbolicBehaviour.h"

#include "llvm/ADT/Sequence.h"

namespace assay::prover {

using Item = SymbolicObservation::Item;

static Term itemRefines(Terms &terms, ArrayStore &arrays, Party party, const Item &input,
                        const Item &output) {
  const core::ScalarType element = input.type.element();
  const core::ScalarType seenAs =
      party != Party::Function ? core::ScalarType::integer(element.width()) : element;
  if (!input.type.isArray() && input.numbers.empty())
    return valueRefines(terms, seenAs, input.value, output.value);
  Term same = Terms::boolean(input.numbers.size() == output.numbers.size());
  for (const auto [expected, actual] : llvm::zip(input.numbers, output.numbers))
    same = terms.both(same, terms.equal(expected, actual));
  same = terms.both(same, input.type.isArray() ? arrays.refines(input.value.bits, output.value.bits,
                                                                element, seenAs, input.length)
                                               : terms.equal(input.value.bits, output.value.bits));
  return valueRefines(terms, core::ScalarType::boolean(),
                      {Term::True, terms.either(input.value.poison, input.isWhollyPoison)},
                      {same, output.value.poison});
}

static Term keepsGuarantees(Terms &terms, const Item &input, const Item &output) {
  if (!input.guarantees || !output.guarantees || input.guarantees == output.guarantees)
    return Term::True;
  const Term kept = terms.apply(core::Primitive::And, *input.guarantees, *output.guarantees);
  return terms.either(input.value.poison, terms.equal(kept, *input.guarantees));
}

static Term contentsRefine(Terms &terms, ArrayStore &arrays, const SymbolicObservation &input,
                           const SymbolicObservation &output) {
  if (input.kind == SymbolicObservation::Kind::Trap)
    return Term::True;
  Term refines = terms.equal(input.sharedObjects, output.sharedObjects);
  for (const auto [expected, actual] : llvm::zip_equal(input.values, output.values))
    refines =
        terms.both(refines, terms.both(itemRefines(terms, arrays, input.party, expected, actual),
                                       keepsGuarantees(terms, expected, actual)));
  const auto globalAt = [](const SymbolicObservation &side, uint32_t position) -> const Item & {
    const auto found = side.writtenGlobals.find(position);
    return found == side.writtenGlobals.end() ? side.settledGlobals[position] : found->second;
  };
  for (const SymbolicObservation *side : {&input, &output})
    for (const uint32_t position : llvm::make_first_range(side->writtenGlobals))
      if (side == &input || !input.writtenGlobals.contains(position))
        refines =
            terms.both(refines, itemRefines(terms, arrays, input.party, globalAt(input, position),
                                            globalAt(output, position)));
  const size_t publicGlobals = input.listedGlobals;
  for (size_t index = 0; index < publicGlobals; ++index)
    refines = terms.both(refines, itemRefines(terms, arrays, input.party, input.objects[index],
                                              output.objects[index]));

  for (const Item &expected : llvm::drop_begin(input.objects, publicGlobals)) {
    Term isMatched = terms.equal(expected.handle, reference(terms, 0));
    for (const Item &actual : llvm::drop_begin(output.objects, publicGlobals))
      if (const Term isCounterpart = terms.equal(expected.handle, actual.handle);
          actual.type == expected.type && isCounterpart != Term::False) {
        isMatched = terms.either(
            isMatched,
            terms.both(isCounterpart, itemRefines(terms, arrays, input.party, expected, actual)));
      }
    refines = terms.both(refines, isMatched);
  }
  return refines;
}

static bool mayCorrespond(const SymbolicObservation &input, const SymbolicObservation &output) {
  if (input.kind != output.kind || !input.turn.mayEqual(output.turn) ||
      !input.external != !output.external)
    return false;
  return !input.external || (input.external->name == output.external->name &&
                             input.external->isPrint == output.external->isPrint &&
                             input.external->signature == output.external->signature);
}

Term isObservationMatched(Terms &terms, ArrayStore &arrays,
                          llvm::ArrayRef<SymbolicObservation> input, size_t index,
                          llvm::ArrayRef<SymbolicObservation> output,
                          llvm::function_ref<Term(const SymbolicObservation &)> isSound) {
  const SymbolicObservation &expected = input[index];
  Term isMatched = Term::False;
  // Starts at the same index, where the counterpart of an untouched observation is.
  for (size_t offset = 0; offset < output.size(); ++offset) {
    const SymbolicObservation &actual = output[(index + offset) % output.size()];
    if (!mayCorrespond(expected, actual))
      continue;
    const Term sameTurn = terms.equal(expected.turn.term, actual.turn.term);
    if (sameTurn == Term::False)
      continue;
    const Term isAtSameTurn = terms.both(sameTurn, isSound(actual));
    const Term matches = terms.both(isAtSameTurn, contentsRefine(terms, arrays, expected, actual));
    // A run makes one observation per turn, so no other can be the counterpart.
    if (actual.happens == expected.happens && sameTurn == Term::True)
      return matches;
    isMatched = terms.either(isMatched, terms.both(actual.happens, matches));
  }
  return isMatched;
}

std::vector<Term> mayExitFrom(Terms &terms, llvm::ArrayRef<SymbolicObservation> input) {
  std::vector<Term> conditions(input.size() + 1, Term::False);
  for (const size_t index : llvm::reverse(llvm::seq(input.size()))) {
    const SymbolicObservation &observation = input[index];
    const ExitConditions &exits = observation.exits;
    conditions[index] = conditions[index + 1];
    if (observation.mayExit())
      conditions[index] =
          terms.either(conditions[index],
                       terms.both(observation.happens,
                                  terms.negate(terms.either(exits.undefined, exits.excluded))));
  }
  return conditions;
}

std::optional<ObservationMatch> matchObservations(Terms &terms, ArrayStore &arrays,
                                                  llvm::ArrayRef<SymbolicObservation> input,
                                                  llvm::ArrayRef<SymbolicObservation> output,
                                                  llvm::function_ref<bool()> isOverdue) {
  ObservationMatch match;
  const std::vector<Term> mayExit = mayExitFrom(terms, input);
  for (const auto [index, expected] : llvm::enumerate(input)) {
    if (isOverdue())
      return std::nullopt;
    // An exit can only follow where the input is defined so far.
    const auto isDefined = [&](const SymbolicObservation &actual) {
      return mayExit[index] == Term::False || actual.exits.undefined == expected.exits.undefined
                 ? Term::True
                 : terms.negate(actual.exits.undefined);
    };
    const Term isMatched = terms.implies(
        expected.happens, isObservationMatched(terms, arrays, input, index, output, isDefined));
    match.all = terms.both(match.all, isMatched);
    match.untilExit = terms.both(match.untilExit, terms.implies(mayExit[index], isMatched));
  }
  return match;
}

} // namespace assay::prover
