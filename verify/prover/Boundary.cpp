#include "verify/prover/Boundary.h"

namespace assay::prover {

using core::BoundaryType;
using core::ScalarType;
using llvm::ArrayRef;
using Item = SymbolicObservation::Item;

void Boundary::addPublicGlobal(State &state, ObjectId object) {
  shared.insert(object);
  publicPositions[object] = publicGlobals;
  state.sharedObjects = Counter::exactly(terms, ++publicGlobals);
  memory.write(state, object, {memory.read(state, object).value, state.sharedObjects.term});
}

void Boundary::noteAliasShows(const State &state, ObjectId id, Term condition) {
  const Term isLent = mustAllowForAliases ? memory.read(state, id).isLent : Term::False;
  if (isLent == Term::False)
    return;
  const Term shows = terms.both(paths.guard(state.path), terms.both(isLent, condition));
  behaviour.unsupported.emplace_back(shows, "the fate of a buffer that may or may not be a copy",
                                     Cause::OpenAliasing);
  behaviour.exits.unsupported = terms.either(behaviour.exits.unsupported, shows);
}

void Boundary::noteTensorIsKept(const State &state) {
  for (const ObjectId id : shared)
    noteAliasShows(state, id,
                   terms.negate(terms.equal(memory.read(state, id).handle, reference(terms, 0))));
}

// That it may be written, that it may be freed, and each power of two that divides its address.
Term Boundary::guaranteesOf(Term pointer, ScalarType type) const {
  constexpr unsigned width = 66;
  Term all = terms.number(width, 0);
  for (const ObjectId id : memory.targets(pointer, type)) {
    const Memory::Object &object = memory.object(id);
    llvm::APInt bits = llvm::APInt::getBitsSet(width, 2, 2 + llvm::Log2(object.alignment));
    bits.setBitVal(0, object.isMutable && object.storage != core::Storage::Constant);
    bits.setBitVal(1, object.storage == core::Storage::Heap);
    all = terms.ite(terms.equal(pointer, reference(terms, id)), terms.constant(bits), all);
  }
  return all;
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
    noteAliasShows(state, object, escapesNow);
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

Item Boundary::release(State &state, ArrayRef<SymbolicValue> &values, BoundaryType type,
                       Party party) {
  Item item{type.scalar, values.consume_front()};
  if (const SymbolicValue pointer = item.value; type.isPointer) {
    item = {ScalarType::reference(), {share(state, pointer, type.scalar), pointer.poison}};
    if (party == Party::OpaqueOp)
      item.guarantees = guaranteesOf(pointer.bits, type.scalar);
  }
  if (!type.shape())
    return item;

  if (!type.isPointer) {
    item.isWhollyPoison = type.shape().hasStaticShape() ? Term::False : item.value.poison;
    item.value = {environment.arrays().withPoisonInside(item.value)};
  }
  const auto number = [&](int64_t value) {
    return terms.number(core::positionType.width(), value);
  };
  const auto next = [&] {
    item.value.poison = terms.either(item.value.poison, values.front().poison);
    return values.consume_front().bits;
  };
  const core::Layout<Term> layout = core::assembleLayout(type.shape(), next, number);
  item.numbers = layout.sizes;
  if (type.isPointer) {
    item.numbers.append({layout.base, layout.offset});
    for (const auto [size, stride] : llvm::zip_equal(layout.sizes, layout.strides))
      item.numbers.push_back(party == Party::OpaqueOp
                                 ? stride
                                 : terms.ite(terms.equal(size, number(1)), number(0), stride));
    return item;
  }
  item.length = number(1);
  for (const Term size : llvm::reverse(layout.sizes))
    item.length = terms.apply(core::Primitive::Mul, *item.length, size);
  return item;
}

Item Boundary::contentsOf(const State &state, ObjectId id) {
  const Memory::Object &object = memory.object(id);
  const Cell cell = memory.read(state, id);
  Item item{
      .type = object.type, .value = cell.value, .handle = cell.handle, .length = object.length};
  if (object.length)
    item.numbers.push_back(*object.length);
  if (object.type.isArray() && object.storage == core::Storage::Variable)
    item.value = {environment.arrays().withPoisonInside(cell.value)};
  return item;
}

void Boundary::settle() {
  settledShared = shared.size();
  settledGlobals.emplace();
  for (const ObjectId object : shared.getArrayRef().take_front(publicGlobals))
    settledGlobals->push_back(contentsOf(State(), object));
}

void Boundary::rewind() {
  focus.reset();
  while (shared.size() > settledShared)
    shared.pop_back();
}

SymbolicObservation &Boundary::beginObservation(const State &state,
                                                SymbolicObservation::Kind kind) {
  SymbolicObservation &observation = behaviour.observations.emplace_back();
  observation.kind = kind;
  observation.happens = paths.guard(state.path);
  observation.turn = state.turn;
  observation.syncPoints = state.syncPoints.term;
  observation.exits = behaviour.exits;
  return observation;
}

SymbolicObservation &Boundary::observe(State &state, SymbolicObservation::Kind kind, Party party,
                                       ArrayRef<SymbolicValue> values,
                                       ArrayRef<BoundaryType> types) {
  SymbolicObservation &observation = beginObservation(state, kind);
  observation.party = party;
  for (const BoundaryType type : types)
    observation.values.push_back(release(state, values, type, party));
  // Sharing a lent buffer is one.
  observation.exits = behaviour.exits;
  observation.sharedObjects = state.sharedObjects.term;
  observation.listedGlobals = settledGlobals ? 0 : publicGlobals;
  for (const ObjectId object : llvm::drop_begin(shared, publicGlobals - observation.listedGlobals))
    observation.objects.push_back(contentsOf(state, object));
  if (!settledGlobals)
    return observation;

  observation.settledGlobals = *settledGlobals;
  if (state.written)
    for (const ObjectId object : llvm::make_first_range(*state.written))
      if (const auto found = publicPositions.find(object); found != publicPositions.end())
        observation.writtenGlobals[found->second] = contentsOf(state, object);
  return observation;
}

SymbolicValues Boundary::callExternal(State &state, const core::Function &external,
                                      ArrayRef<SymbolicValue> arguments, Party party) {
  observe(state, SymbolicObservation::Kind::Call, party, arguments, external.signature->arguments)
      .external = &external;
  state.turn = state.turn.next(terms);
  overwriteShared(state, party);
  return supply(state, external.signature->results);
}

void Boundary::print(State &state, const core::Function &output, ArrayRef<SymbolicValue> values) {
  SymbolicObservation &observation = beginObservation(state, SymbolicObservation::Kind::Call);
  observation.external = &output;
  observation.sharedObjects = state.sharedObjects.term;
  for (const BoundaryType type : output.signature->arguments)
    observation.values.push_back(release(state, values, type, Party::Function));
  state.turn = state.turn.next(terms);
}

void Boundary::observeReturn(State &state, ArrayRef<BoundaryType> types) {
  observe(state, SymbolicObservation::Kind::Return, Party::Function,
          std::exchange(state.values, {}), types);
}

void Boundary::observeTrap(const State &state) {
  beginObservation(state, SymbolicObservation::Kind::Trap);
}

} // namespace assay::prover
