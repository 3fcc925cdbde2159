#include "tests/unit/verify/EncodedCall.h"

#include "interpreter/core/Effects.h"

namespace assay::prover {

using Kind = SymbolicObservation::Kind;

EncodedCall::EncodedCall(mlir::ModuleOp module, Terms &terms, unsigned unrollBound)
    : terms(terms), program(lowerModule(module, Semantics::builtin(), {})),
      interface(Interface::of(program, {})), outside(terms),
      pinned(terms, Substitution::Others::BecomeZero) {
  llvm::erase_if(interface.entries, [&](const Interface::Entry &entry) {
    return !program.findSymbol(entry.name)->isPublic || core::hasPointer(entry.signature.arguments);
  });
  if (interface.entries.empty())
    return;
  interface.entries = {interface.entries.back()};
  runner.emplace(program, interface);

  executor.emplace(program, interface, terms, outside, unrollBound, Deadline::max());
  const std::optional<State> start = executor->startUp();
  observations[0] = executor->takeObservations();
  if (start)
    executor->call(*start, 1, Term::True, program.findSymbol(interface.entries.front().name)->id);
  observations[1] = executor->takeObservations();

  for (const auto [position, type] : llvm::enumerate(signature().arguments)) {
    variables.push_back(
        outside.variable(Outside::Role::Supplied, {1, 0}, position, type.scalar.width()));
    pinned.set(variables.back(), variables.back());
  }
  for (const SymbolicChoice &choice : executor->behaviour().choices)
    if (choice.kind == SymbolicChoice::Kind::Approximation)
      pinned.set(choice.variable, pinned(choice.subject));
}

Term EncodedCall::isCalledWith(const Data &arguments) {
  Term isCalled = Term::True;
  for (const auto [variable, argument] : llvm::zip_equal(variables, arguments))
    isCalled = terms.both(isCalled, terms.equal(variable, terms.constant(argument.value.bits)));
  return isCalled;
}

Term EncodedCall::matches(const SymbolicObservation &symbolic, const Trace &trace,
                          const Observation &seen) {
  const auto isValue = [&](SymbolicValue value, const Value &expected) {
    if (expected.isPoison())
      return value.poison;
    // An approximation forgets a NaN's bits.
    const Term bits = terms.constant(expected.bits);
    const bool isInexact = hasAny(expected.marks, core::Marks::Inexact);
    return terms.both(terms.negate(value.poison),
                      isInexact ? terms.lookAlike(expected.type, value.bits, bits)
                                : terms.equal(value.bits, bits));
  };
  Term all = terms.equal(symbolic.sharedObjects, reference(terms, seen.objectCount));
  for (const auto [item, datum] : llvm::zip_equal(symbolic.values, trace.values(seen)))
    all = terms.both(all, isValue(item.value, datum.value));
  for (const SymbolicObservation::Item &item : symbolic.objects)
    for (const auto [index, datum] : llvm::enumerate(trace.objects(seen)))
      if (datum.value.type == item.type)
        all = terms.both(all, terms.implies(terms.equal(item.handle, reference(terms, index + 1)),
                                            isValue(item.value, datum.value)));
  return all;
}

Term EncodedCall::disagreesWithInterpreter(const Data &arguments) {
  Assignment model(terms);
  for (const auto [variable, argument] : llvm::zip_equal(variables, arguments))
    model.set(variable, argument.value.bits);
  ModelPlayer player(outside, model);
  Use use;
  use.calls.emplace_back();
  const Trace &trace = runner->improvise(use, player, {});

  const Mishaps &mishaps = executor->behaviour().mishaps;
  if (trace.outcome.ending == Ending::Undefined)
    return pinned(terms.negate(mishaps.undefined));

  Term agrees = terms.negate(terms.either(mishaps.undefined, mishaps.exceeded));
  Moment now;
  const auto expectOne = [&](Kind kind, const Observation *seen) {
    Term isFound = Term::False;
    for (const SymbolicObservation &symbolic : observations[now.step]) {
      const Term happensNow =
          terms.both(symbolic.happens, terms.equal(symbolic.turn.term, reference(terms, now.turn)));
      if (symbolic.kind != kind || (seen && symbolic.external != seen->external))
        agrees = terms.both(agrees, terms.negate(happensNow));
      else
        isFound = terms.either(
            isFound, terms.both(happensNow, seen ? matches(symbolic, trace, *seen) : Term::True));
    }
    agrees = terms.both(agrees, isFound);
  };
  for (const Observation &seen : trace.observations) {
    expectOne(seen.endsStep() ? Kind::Return : Kind::Call, &seen);
    now = seen.endsStep() ? Moment{now.step + 1, 0} : Moment{now.step, now.turn + 1};
  }
  if (trace.outcome.ending != Ending::Returned)
    expectOne(Kind::Trap, nullptr);
  return pinned(terms.negate(agrees));
}

} // namespace assay::prover
