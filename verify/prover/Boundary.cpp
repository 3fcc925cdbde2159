#include "verify/prover/Boundary.h"

#include "interpreter/core/Layout.h"

namespace assay::prover {

using core::BoundaryType;
using core::ScalarType;
using llvm::ArrayRef;
using Item = SymbolicObservation::Item;

void Boundary::addPublicGlobal(State &state, ObjectId object, mlir::Attribute memorySpace) {
  memorySpaces[object] = memorySpace;
  shared.insert(object);
  publicPositions[object] = publicGlobals;
  state.sharedObjects = Counter::exactly(terms, ++publicGlobals);
  memory.write(state, object, {memory.read(state, object).value, state.sharedObjects.term});
}

void Boundary::noteAliasDependence(const State &state, ObjectId id, Term condition) {
  const Term isLent = mustAllowForAliases ? memory.read(state, id).isLent : Term::False;
  if (isLent == Term::False)
    return;
  const Term shows = terms.both(paths.guard(state.path), terms.both(isLent, condition));
  behaviour.unsupported.emplace_back(
      shows, "what happens to a buffer that may be either a copy or an alias", Cause::OpenAliasing);
  behaviour.exits.unsupported = terms.either(behaviour.exits.unsupported, shows);
}

void Boundary::noteTensorIsKept(const State &state) {
  for (const ObjectId id : shared)
    noteAliasDependence(
        state, id, terms.negate(terms.equal(memory.read(state, id).handle, reference(terms, 0))));
}

// The bits say that the object may be written, that it may be freed, and which powers of two divide
// its address.
Term Boundary::guaranteesOf(Term pointer, ScalarType type, Party party) const {
  constexpr unsigned width = 66;
  Term all = terms.number(width, 0);
  for (const ObjectId id : memory.targets(pointer, type)) {
    const Memory::Object &object = memory.object(id);
    llvm::APInt bits = llvm::APInt::getBitsSet(width, 2, 2 + llvm::Log2(object.alignment));
    bits.setBitVal(0, object.isMutable && object.storage != core::Storage::Constant);
    bits.setBitVal(1, party == Party::OpaqueOp && object.storage == core::Storage::Heap);
    all = terms.ite(terms.equal(pointer, reference(terms, id)), terms.constant(bits), all);
  }
  return all;
}

Term Boundary::share(State &state, SymbolicValue pointer, BoundaryType type) {
  const Term none = reference(terms, 0);
  Counter &count = state.sharedObjects;
  const Term nextHandle = terms.apply(core::Primitive::Add, count.term, reference(terms, 1));
  Term handle = none;
  Term isNew = Term::False;
  for (const ObjectId object : memory.targets(pointer.bits, type.scalar)) {
    Cell cell = memory.read(state, object);
    const Term isTarget = terms.equal(pointer.bits, reference(terms, object));
    const Term isThis = terms.both(isTarget, terms.negate(pointer.poison));
    const Term escapesNow = terms.both(isThis, terms.equal(cell.handle, none));
    noteAliasDependence(state, object, escapesNow);
    cell.handle = terms.ite(escapesNow, nextHandle, cell.handle);
    memory.write(state, object, cell);
    if (shared.insert(object))
      memorySpaces[object] = type.memorySpace();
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
    item = {ScalarType::reference(), {share(state, pointer, type), pointer.poison}};
    if (party != Party::Function)
      item.guarantees = guaranteesOf(pointer.bits, type.scalar, party);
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
      item.numbers.push_back(party != Party::Function
                                 ? stride
                                 : terms.ite(terms.equal(size, number(1)), number(0), stride));
    return item;
  }
  item.length = number(1);
  for (const Term size : llvm::reverse(layout.sizes))
    item.length = terms.apply(core::Primitive::Mul, *item.length, size);
  return item;
}

// One arbitrary element stands for all.
Item Boundary::handOver(const State &state, unsigned position, ArrayRef<SymbolicValue> &values,
                        BoundaryType type, llvm::SmallVectorImpl<Term> &earlier) {
  using core::Primitive;
  const SymbolicValue pointer = values.consume_front();
  const SymbolicValue contents = memory.loadThrough(state, pointer.bits, type.scalar);
  Term poison = terms.either(terms.either(pointer.poison, contents.poison),
                             terms.equal(pointer.bits, reference(terms, 0)));
  const auto next = [&] {
    poison = terms.either(poison, values.front().poison);
    return values.consume_front().bits;
  };
  constexpr unsigned width = core::positionType.width();
  const core::Layout<Term> layout = core::assembleLayout(
      type.shape(), next, [&](int64_t value) { return terms.number(width, value); });

  Term place = terms.apply(Primitive::Add, layout.base, layout.offset);
  Term isInside = Term::True;
  for (const auto [dim, size, stride] : llvm::enumerate(layout.sizes, layout.strides)) {
    const Term index =
        ask(Environment::Role::Index, state, Environment::layoutIndex(position, dim), width);
    isInside = terms.both(isInside, terms.apply(Primitive::ULess, index, size));
    place = terms.apply(Primitive::Add, place, terms.apply(Primitive::Mul, index, stride));
  }
  ArrayStore &arrays = environment.arrays();
  SymbolicValue element = arrays.read(contents.bits, place, type.scalar.element());
  element.poison = terms.either(element.poison, terms.negate(isInside));

  Term isOwned = Term::False;
  for (const ObjectId id : memory.targets(pointer.bits, type.scalar))
    if (memory.object(id).storage == core::Storage::Heap)
      isOwned = terms.either(
          isOwned, terms.both(terms.equal(pointer.bits, reference(terms, id)),
                              terms.equal(memory.read(state, id).handle, reference(terms, 0))));
  for (const Term other : earlier)
    isOwned = terms.both(isOwned, terms.negate(terms.equal(pointer.bits, other)));
  earlier.push_back(pointer.bits);
  return {.type = type.scalar,
          .value = {arrays.filled(element), poison},
          .numbers = layout.sizes,
          .length = terms.number(width, 1),
          .guarantees = isOwned};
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
                                       const core::Signature &signature) {
  SymbolicObservation &observation = beginObservation(state, kind);
  observation.party = party;
  const bool isReturn = kind == SymbolicObservation::Kind::Return;
  llvm::SmallVector<Term> handedOver;
  for (const auto [position, type] :
       llvm::enumerate(isReturn ? ArrayRef(signature.results) : ArrayRef(signature.arguments)))
    observation.values.push_back(type.isPointer && isReturn && interface.borrowsBuffers(signature)
                                     ? handOver(state, position, values, type, handedOver)
                                     : release(state, values, type, party));
  // Sharing a lent buffer has just added an exit.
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
                                      ArrayRef<SymbolicValue> arguments, Party party,
                                      llvm::function_ref<void()> callBack) {
  const core::Signature &signature = *external.signature;
  if (external.onlyAnswers) {
    print(state, external, arguments);
    return supply(state, signature, nullptr, party);
  }
  std::optional<State> before;
  if (external.isPlainOpaqueOp && interface.borrowsBuffers(signature))
    party = Party::BorrowingOp;
  if (party != Party::OpaqueOp && interface.borrowsBuffers(signature))
    before = state;
  observe(state, SymbolicObservation::Kind::Call, party, arguments, signature).external = &external;
  state.turn = state.turn.next(terms);
  if (callBack)
    callBack();
  overwriteShared(state, party);
  SymbolicValues results = supply(state, signature, nullptr, party);
  if (!before)
    return results;

  state.sharedObjects = before->sharedObjects;
  for (const ObjectId id : llvm::drop_begin(shared, publicGlobals)) {
    Cell cell = memory.read(state, id);
    cell.handle = memory.read(*before, id).handle;
    memory.write(state, id, cell);
  }
  return results;
}

void Boundary::print(State &state, const core::Function &output, ArrayRef<SymbolicValue> values) {
  SymbolicObservation &observation = beginObservation(state, SymbolicObservation::Kind::Call);
  observation.external = &output;
  observation.sharedObjects = state.sharedObjects.term;
  for (const BoundaryType type : output.signature->arguments)
    observation.values.push_back(release(state, values, type, Party::Function));
  state.turn = state.turn.next(terms);
}

void Boundary::observeReturn(State &state, const core::Signature &signature,
                             const core::Function *callback) {
  observe(state, SymbolicObservation::Kind::Return, Party::Function,
          std::exchange(state.values, {}), signature)
      .external = callback;
  if (callback)
    state.turn = state.turn.next(terms);
}

void Boundary::observeTrap(const State &state) {
  beginObservation(state, SymbolicObservation::Kind::Trap);
}

} // namespace assay::prover
