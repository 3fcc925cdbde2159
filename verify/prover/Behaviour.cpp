#include "verify/prover/Behaviour.h"

namespace assay::prover {

using Item = SymbolicObservation::Item;

static Term itemRefines(Terms &terms, Arrays &arrays, Party party, const Item &input,
                        const Item &output) {
  const core::ScalarType element = input.type.element();
  const core::ScalarType seenAs =
      party == Party::OpaqueOp ? core::ScalarType::integer(element.width()) : element;
  if (!input.type.isArray() && input.numbers.empty())
    return valueRefines(terms, seenAs, input.value, output.value);
  Term same = Terms::boolean(input.numbers.size() == output.numbers.size());
  for (const auto [expected, actual] : llvm::zip(input.numbers, output.numbers))
    same = terms.both(same, terms.equal(expected, actual));
  same = terms.both(same, input.type.isArray() ? arrays.refines(input.value.bits, output.value.bits,
                                                                element, seenAs, input.length)
                                               : terms.equal(input.value.bits, output.value.bits));
  return valueRefines(terms, core::ScalarType::boolean(),
                      {Term::True, terms.either(input.value.poison, input.isSpoilt)},
                      {same, output.value.poison});
}

static Term contentsRefine(Terms &terms, Arrays &arrays, const SymbolicObservation &input,
                           const SymbolicObservation &output, size_t publicGlobals) {
  if (input.kind == SymbolicObservation::Kind::Trap)
    return Term::True;
  Term refines = terms.equal(input.sharedObjects, output.sharedObjects);
  for (const auto [expected, actual] : llvm::zip_equal(input.values, output.values))
    refines = terms.both(refines, itemRefines(terms, arrays, input.party, expected, actual));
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
  if (input.kind != output.kind || input.turn.most < output.turn.least ||
      output.turn.most < input.turn.least)
    return false;
  return !input.external || (input.external->name == output.external->name &&
                             input.external->signature == output.external->signature);
}

std::optional<Term> observationsRefine(Terms &terms, Arrays &arrays,
                                       llvm::ArrayRef<SymbolicObservation> input,
                                       llvm::ArrayRef<SymbolicObservation> output,
                                       size_t publicGlobals, llvm::function_ref<bool()> isOverdue) {
  Term all = Term::True;
  for (const auto [index, expected] : llvm::enumerate(input)) {
    if (isOverdue())
      return std::nullopt;
    Term isMatched = Term::False;
    // From the same position on, where an untouched observation has its twin.
    for (size_t offset = 0; offset < output.size(); ++offset) {
      const SymbolicObservation &actual = output[(index + offset) % output.size()];
      if (!mayCorrespond(expected, actual))
        continue;
      const Term sameTurn = terms.equal(expected.turn.term, actual.turn.term);
      const Term matches =
          terms.both(sameTurn, contentsRefine(terms, arrays, expected, actual, publicGlobals));
      // A run has one observation a turn, so then no other can be the counterpart.
      if (actual.happens == expected.happens && sameTurn == Term::True) {
        isMatched = matches;
        break;
      }
      isMatched = terms.either(isMatched, terms.both(actual.happens, matches));
    }
    all = terms.both(all, terms.implies(expected.happens, isMatched));
  }
  return all;
}

} // namespace assay::prover
