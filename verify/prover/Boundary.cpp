#include "verify/prover/Boundary.h"

namespace assay::prover {

using core::BoundaryType;
using core::ScalarType;
using llvm::ArrayRef;
using Role = Outside::Role;
using Kind = SymbolicObservation::Kind;

void Boundary::addPublicGlobal(State &state, ObjectId object) {
  shared.insert(object);
  state.sharedObjects = Counter::exactly(terms, ++publicGlobals);
  memory.write(state, object, {memory.read(state, object).value, state.sharedObjects.term});
}

Term Boundary::ask(Role role, const State &state, uint32_t index, unsigned width) {
  return state.turn.select(
      terms, [&](uint32_t turn) { return outside.variable(role, {step, turn}, index, width); });
}

// The sides agree on a shared object by now, so to leave it alone is to write what it holds, and
// writing gives both sides the very same term. Only poison and a NaN's bits can be left behind.
void Boundary::overwrite(State &state, ObjectId object, size_t position) {
  const Cell cell = memory.read(state, object);
  const Counter handle = position < publicGlobals
                             ? Counter::exactly(terms, position + 1)
                             : Counter{cell.handle, publicGlobals + 1, state.sharedObjects.most};
  const auto askByHandle = [&](Role role, unsigned width) {
    return handle.select(terms, [&](uint32_t number) { return ask(role, state, number, width); });
  };
  const ScalarType type = memory.object(object).type;
  const Term isSpared = askByHandle(Role::Spared, 1);
  SymbolicValue written{askByHandle(Role::Written, type.width()),
                        terms.both(cell.value.poison, isSpared)};
  if (type.isFloat())
    written.bits =
        terms.withNaN(type, written.bits, terms.ite(isSpared, cell.value.bits, written.bits));
  if (hasStalePoison && state.turn.most == 0)
    written.poison = terms.either(written.poison, askByHandle(Role::StalePoison, 1));
  const Term isPrivate = terms.equal(cell.handle, reference(terms, 0));
  memory.store(state, object, ite(terms, isPrivate, cell.value, written));
}

Term Boundary::supplyPointer(State &state, unsigned position, ScalarType type) {
  const Term alias = ask(Role::Alias, state, position, ScalarType::reference().width());
  const Term isNamed = terms.negate(terms.equal(alias, reference(terms, 0)));
  const SymbolicValue contents{ask(Role::Supplied, state, position, type.width()),
                               hasStalePoison ? ask(Role::SuppliedPoison, state, position, 1)
                                              : Term::False};
  const ObjectId fresh = memory.add({type, true, true, {contents, reference(terms, 0)}});

  Term pointer = reference(terms, fresh);
  for (const ObjectId object : shared)
    if (memory.object(object).isMutable && memory.object(object).type == type) {
      const Term isThis =
          terms.both(isNamed, terms.equal(alias, memory.read(state, object).handle));
      pointer = terms.ite(isThis, reference(terms, object), pointer);
    }
  share(state, {pointer}, type);
  return pointer;
}

SymbolicValues Boundary::takeTurn(State &state, ArrayRef<BoundaryType> types) {
  for (const auto [position, object] : llvm::enumerate(shared))
    if (memory.object(object).isWritable)
      overwrite(state, object, position);
  SymbolicValues values;
  for (const auto [position, type] : llvm::enumerate(types))
    values.push_back({type.isPointer ? supplyPointer(state, position, type.scalar)
                                     : ask(Role::Supplied, state, position, type.scalar.width())});
  return values;
}

Term Boundary::share(State &state, SymbolicValue pointer, ScalarType type) {
  const Term none = reference(terms, 0);
  Counter &count = state.sharedObjects;
  const Term nextHandle = terms.apply(core::Primitive::Add, count.term, reference(terms, 1));
  Term handle = none;
  Term isNew = Term::False;
  for (const ObjectId object : memory.targets(pointer.bits, type)) {
    Cell cell = memory.read(state, object);
    const Term isTarget = terms.equal(pointer.bits, reference(terms, object));
    const Term isThis = terms.both(isTarget, terms.negate(pointer.poison));
    const Term escapesNow = terms.both(isThis, terms.equal(cell.handle, none));
    cell.handle = terms.ite(escapesNow, nextHandle, cell.handle);
    memory.write(state, object, cell);
    shared.insert(object);
    handle = terms.ite(isThis, cell.handle, handle);
    isNew = terms.either(isNew, escapesNow);
  }
  count = {terms.ite(isNew, nextHandle, count.term), count.least + (isNew == Term::True),
           count.most + (isNew != Term::False)};
  return handle;
}

SymbolicObservation &Boundary::observe(State &state, Kind kind, ArrayRef<SymbolicValue> values,
                                       ArrayRef<BoundaryType> types) {
  SymbolicObservation &observation = behaviour.observations.emplace_back();
  observation.kind = kind;
  observation.happens = paths.guard(state.path);
  observation.turn = state.turn;
  for (const auto [value, type] : llvm::zip_equal(values, types)) {
    if (type.isPointer)
      observation.values.push_back(
          {ScalarType::reference(), {share(state, value, type.scalar), value.poison}});
    else
      observation.values.push_back({type.scalar, value});
  }
  observation.sharedObjects = state.sharedObjects.term;
  for (const ObjectId object : shared) {
    const Cell cell = memory.read(state, object);
    observation.objects.push_back({memory.object(object).type, cell.value, cell.handle});
  }
  return observation;
}

SymbolicValues Boundary::callExternal(State &state, const core::Function &external,
                                      ArrayRef<SymbolicValue> arguments) {
  observe(state, Kind::Call, arguments, external.signature->arguments).external = &external;
  state.turn = {terms.apply(core::Primitive::Add, state.turn.term, reference(terms, 1)),
                state.turn.least + 1, state.turn.most + 1};
  return takeTurn(state, external.signature->results);
}

void Boundary::observeReturn(State &state, ArrayRef<BoundaryType> types) {
  observe(state, Kind::Return, std::exchange(state.values, {}), types);
}

void Boundary::observeTrap(const State &state) {
  SymbolicObservation &observation = behaviour.observations.emplace_back();
  observation.kind = Kind::Trap;
  observation.happens = paths.guard(state.path);
  observation.turn = state.turn;
}

} // namespace assay::prover
