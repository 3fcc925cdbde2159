#include "tests/unit/prover/EncodedCall.h"

#include "interpreter/machine/Value.h"
#include "tests/unit/BoundaryValues.h"

namespace assay::prover {

EncodedCall::EncodedCall(mlir::ModuleOp module, Terms &terms, unsigned unrollBound, uint64_t seed)
    : terms(terms), program(lowerModule(module, Semantics::builtin(), {})),
      interface(Interface::of(program, {})), environment(terms),
      pinned(terms, Substitution::Others::BecomeZero) {
  llvm::erase_if(interface.entries, [&](const Interface::Entry &entry) {
    return !program.findSymbol(entry.name)->isPublic;
  });
  if (interface.entries.empty())
    return;
  interface.entries = {interface.entries.back()};
  runner.emplace(program, interface);

  executor.emplace(program, interface, terms, environment, unrollBound, Deadline::max());
  const std::optional<State> start = executor->startUp();
  observations[0] = executor->takeObservations();
  if (start)
    executor->call(*start, 1, Term::True, 0);
  observations[1] = executor->takeObservations();

  std::mt19937_64 random(seed);
  for (const auto [position, type] : llvm::enumerate(signature().arguments)) {
    drawArgument(position, type, random);
    variables.push_back(
        environment.variable(Environment::Role::Supplied, {1, 0}, position, type.scalar.width()));
    pinned.set(variables.back(), variables.back());
  }
  for (const SymbolicChoice &choice : executor->behaviour().choices)
    if (choice.kind == SymbolicChoice::Kind::Approximation)
      pinned.set(choice.variable, pinned(choice.subject));
}

void EncodedCall::drawArgument(unsigned position, core::BoundaryType type,
                               std::mt19937_64 &random) {
  using Role = Environment::Role;
  const auto draw = [&](Role role, uint64_t index, unsigned width, uint64_t limit) {
    drawn.emplace_back(environment.variable(role, {1, 0}, index, width),
                       llvm::APInt(width, random() % limit));
    pinned.set(drawn.back().first, terms.constant(drawn.back().second));
  };
  if (type.isPointer) {
    draw(Role::Alias, position, core::ScalarType::reference().width(), 4);
    draw(Role::Base, position, Environment::baseWidth, 3);
  }
  if (!type.shape())
    return;
  for (const int64_t dim : llvm::seq(std::max<int64_t>(type.shape().getRank(), 1)))
    for (const Role role : {Role::Size, Role::Gap, Role::Offset, Role::Order})
      draw(role, Environment::layoutIndex(position, dim), Environment::layoutWidth, 4);

  const core::ScalarType element = type.scalar.element();
  const std::vector<llvm::APInt> values = boundaryValues(element);
  auto &[table, entries] = drawnTables.emplace_back();
  table = environment.table(Role::Supplied, {1, 0}, position, element.width());
  Term contents = terms.number(element.width(), 0);
  constexpr uint64_t mostElements = 32;
  for (const uint64_t index : llvm::seq(mostElements)) {
    const Term at = terms.number(core::positionType.width(), index);
    entries.emplace_back(at, terms.constant(values[random() % values.size()]));
    contents = terms.withEntry(contents, at, entries.back().second);
  }
  pinned.set(table, contents);
}

Term EncodedCall::isCalledWith(const InterfaceValues &arguments) {
  Term isCalled = Term::True;
  for (const auto [variable, argument] : llvm::zip_equal(variables, arguments))
    isCalled = terms.both(isCalled, terms.equal(variable, terms.constant(argument.value.bits)));
  return isCalled;
}

Term EncodedCall::isValue(SymbolicValue value, const Value &expected) {
  if (expected.isPoison())
    return value.poison;
  // An approximation forgets a NaN's bits.
  const Term bits = terms.constant(expected.bits);
  const bool isInexact = hasAny(expected.taint, core::Taint::Inexact);
  return terms.both(terms.negate(value.poison),
                    isInexact ? terms.equalModuloNaN(expected.type, value.bits, bits)
                              : terms.equal(value.bits, bits));
}

Term EncodedCall::isDatum(const SymbolicObservation::Item &item, const InterfaceValue &expected) {
  if (expected.value.isPoison())
    return item.value.poison;
  const auto number = [&](int64_t value) {
    return terms.number(core::positionType.width(), value);
  };
  Term all = terms.negate(item.value.poison);
  if (expected.view && expected.view->type)
    for (const auto [actual, size] : llvm::zip(item.numbers, expected.view->layout.sizes))
      all = terms.both(all, terms.equal(actual, number(size)));
  if (!item.type.isArray())
    return terms.both(all, isValue(item.value, expected.value));

  const int64_t length =
      expected.view ? *core::countElements(expected.view->layout.sizes) : expected.value.length;
  for (const int64_t position : llvm::seq(length)) {
    Value element = expected.value.elements->at(position);
    element.taint |= expected.value.taint;
    all = terms.both(
        all, isValue(environment.arrays().read(item.value.bits, number(position), element.type),
                     element));
  }
  return all;
}

Term EncodedCall::matches(const SymbolicObservation &symbolic, const Trace &trace,
                          const Observation &seen) {
  // A print sees no memory, so a trace does not count the shared objects there.
  Term all = seen.external && seen.external->isPrint
                 ? Term::True
                 : terms.equal(symbolic.sharedObjects, reference(terms, seen.objectCount));
  for (const auto [item, datum] : llvm::zip_equal(symbolic.values, trace.values(seen)))
    all = terms.both(all, isDatum(item, datum));
  for (const SymbolicObservation::Item &item : symbolic.objects)
    for (const auto [index, datum] : llvm::enumerate(trace.objects(seen)))
      if (datum.value.type == item.type)
        all = terms.both(all, terms.implies(terms.equal(item.handle, reference(terms, index + 1)),
                                            isDatum(item, datum)));
  return all;
}

Term EncodedCall::disagreesWithInterpreter(const InterfaceValues &arguments) {
  Assignment model(terms);
  for (const auto [variable, argument] : llvm::zip_equal(variables, arguments))
    model.set(variable, argument.value.bits);
  for (const auto &[variable, bits] : drawn)
    model.set(variable, bits);
  for (const auto &[table, entries] : drawnTables)
    model.setTable(table, entries);
  ModelInputSource source(environment, model);
  Scenario scenario;
  scenario.calls.emplace_back();
  const Trace &trace = runner->record(scenario, source, {});

  // The prover lets the environment write such a buffer, and a concrete run does not.
  for (const Observation &seen : trace.observations)
    if (seen.external && llvm::any_of(trace.objects(seen), [](const InterfaceValue &object) {
          return object.view && object.view->isPartlyHidden;
        }))
      return Term::False;

  const ExitConditions &exits = executor->behaviour().exits;
  if (trace.outcome.detail == Outcome::Detail::Excluded)
    return pinned(terms.either(exits.undefined, terms.negate(exits.excluded)));
  if (trace.outcome.kind == OutcomeKind::Undefined)
    return pinned(terms.negate(exits.undefined));
  if (trace.outcome.kind == OutcomeKind::Unsupported)
    return pinned(terms.negate(exits.unsupported));

  Term agrees =
      terms.negate(terms.either(terms.either(exits.undefined, exits.excluded), exits.exceeded));
  ScenarioPoint now;
  const auto expectOne = [&](SymbolicObservation::Kind kind, const Observation *seen) {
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
    expectOne(seen.endsStep() ? SymbolicObservation::Kind::Return : SymbolicObservation::Kind::Call,
              &seen);
    now = seen.endsStep() ? ScenarioPoint{now.step + 1, 0} : ScenarioPoint{now.step, now.turn + 1};
  }
  if (trace.outcome.kind != OutcomeKind::Returned)
    expectOne(SymbolicObservation::Kind::Trap, nullptr);
  return pinned(terms.negate(agrees));
}

} // namespace assay::prover
