#include "verify/prover/Boundary.h"

#include "interpreter/core/Layout.h"

namespace assay::prover {

using core::BoundaryType;
using core::ScalarType;
using llvm::ArrayRef;
using Item = SymbolicObservation::Item;
using Role = Environment::Role;
using enum core::Primitive;

void Boundary::addPublicGlobal(State &state, ObjectId object) {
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
    noteAliasDependence(state, object, escapesNow);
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

namespace {

/// The `math` of `core::assignStrides`.
struct TermArithmetic {
  Terms &terms;

  Term constant(int64_t value) const { return terms.number(core::positionType.width(), value); }
  Term add(Term lhs, Term rhs) const { return terms.apply(Add, lhs, rhs); }
  Term multiply(Term lhs, Term rhs) const { return terms.apply(Mul, lhs, rhs); }
  Term ifAbove(Term lhs, Term rhs, Term above, Term otherwise) const {
    return terms.ite(terms.apply(SLess, rhs, lhs), above, otherwise);
  }
  Term lastIndex(Term size) const {
    return terms.ite(terms.equal(size, constant(0)), size, add(size, constant(-1)));
  }
};

} // namespace

Term Boundary::atThisTurn(const State &state, llvm::function_ref<Term(ScenarioPoint)> valueAt) {
  return state.turn.select(terms, [&](uint32_t turn) { return valueAt({step, turn}); });
}

Term Boundary::ask(Role role, const State &state, uint64_t index, unsigned width) {
  return atThisTurn(
      state, [&](ScenarioPoint now) { return environment.variable(role, now, index, width); });
}

void Boundary::overwrite(State &state, ObjectId id, size_t position, Party party) {
  const Cell cell = memory.read(state, id);
  const Counter handle = position < publicGlobals
                             ? Counter::exactly(terms, position + 1)
                             : Counter{cell.handle, publicGlobals + 1, state.sharedObjects.most};
  const auto byHandle = [&](llvm::function_ref<Term(ScenarioPoint, Handle)> valueFor) {
    return handle.select(terms, [&](Handle number) {
      return atThisTurn(state, [&](ScenarioPoint now) { return valueFor(now, number); });
    });
  };
  const bool writesPoison = party == Party::OpaqueOp;
  const bool mayBePoison = writesPoison || (hasStalePoison && state.turn.most == 0);
  const Role poison = writesPoison ? Role::OpaqueWrittenPoison : Role::StalePoison;
  const Memory::Object &object = memory.object(id);
  const unsigned width = object.type.element().width();

  const auto askFor = [&](Role role, unsigned bits) {
    return byHandle([&](ScenarioPoint now, Handle number) {
      return environment.variable(role, now, number, bits);
    });
  };

  SymbolicValue written;
  if (object.type.isArray()) {
    // A freed buffer stays freed.
    const bool isBuffer = object.storage != core::Storage::Variable;
    const Term old = isBuffer ? cell.value.bits : environment.arrays().withPoisonInside(cell.value);
    written.poison = isBuffer ? cell.value.poison : Term::False;
    written.bits = byHandle([&](ScenarioPoint now, Handle number) {
      const Term bits = environment.table(Role::Written, now, number, width);
      const Term spared = environment.table(Role::Spared, now, number, 1);
      return environment.arrays().overwritten(
          old, bits, spared, mayBePoison ? environment.table(poison, now, number, 1) : Term::False);
    });
    if (party == Party::OpaqueOp && object.storage == core::Storage::Heap)
      written.poison = terms.either(written.poison, askFor(Role::Freed, 1));
  } else {
    const Term isSpared = askFor(Role::Spared, 1);
    written = {askFor(Role::Written, width), mayBePoison ? askFor(poison, 1) : Term::False};
    written = overwriteValue(terms, object.type, cell.value, written, isSpared);
  }
  const Term isPrivate = terms.equal(cell.handle, reference(terms, 0));
  if (state.turn.most != 0)
    noteAliasDependence(state, id, terms.negate(isPrivate));
  memory.store(state, id, ite(terms, isPrivate, cell.value, written));
}

SymbolicValue Boundary::supplyContents(const State &state, unsigned position, BoundaryType type) {
  const bool mayBePoison = type.mayBePoison || (type.isPointer && hasStalePoison);
  const Role poison = type.mayBePoison ? Role::OpaqueSuppliedPoison : Role::SuppliedPoison;
  const unsigned width = type.scalar.element().width();
  if (!type.scalar.isArray())
    return {ask(Role::Supplied, state, position, width),
            mayBePoison ? ask(poison, state, position, 1) : Term::False};
  return {atThisTurn(state, [&](ScenarioPoint now) {
    const Term bits = environment.table(Role::Supplied, now, position, width);
    return environment.arrays().supplied(
        bits, mayBePoison ? environment.table(poison, now, position, 1) : Term::False);
  })};
}

// A path on which a layout number exceeds the bound ends here, since the narrow variable cannot
// stand for all larger numbers.
core::Layout<Term> Boundary::supplyLayout(State &state, unsigned position, mlir::ShapedType type) {
  const TermArithmetic math{terms};
  const auto pick = [&](core::LayoutPart part, size_t dim) {
    const Term narrow = ask(Environment::roleOf(part), state,
                            Environment::layoutIndex(position, dim), Environment::layoutWidth);
    const Term isBeyond =
        terms.apply(ULess, terms.number(Environment::layoutWidth, sizeBound), narrow);
    behaviour.hasOpenSizes = true;
    behaviour.exits.exceeded =
        terms.either(behaviour.exits.exceeded, terms.both(paths.guard(state.path), isBeyond));
    state.path = paths.extend(state.path, terms.negate(isBeyond)).value_or(state.path);
    return terms.convert(ZExt, narrow, core::positionType);
  };
  return core::suppliedLayout(type, math.constant(0), math, pick);
}

Term Boundary::supplyPointer(State &state, unsigned position, BoundaryType type,
                             core::Layout<Term> &layout) {
  const TermArithmetic math{terms};
  const bool isMemRef = type.scalar.isArray();
  const Term alias = ask(Role::Alias, state, position, ScalarType::reference().width());
  const Term isNamed = terms.negate(terms.equal(alias, reference(terms, 0)));
  const Term base = terms.convert(SExt, ask(Role::Base, state, position, Environment::baseWidth),
                                  core::positionType);
  const ObjectId fresh =
      memory.add({.type = type.scalar,
                  .isMutable = true,
                  .isWritable = true,
                  .cell = {supplyContents(state, position, type), reference(terms, 0)},
                  .storage = isMemRef ? core::Storage::Heap : core::Storage::Variable});

  Term pointer = reference(terms, fresh);
  Term isAlias = Term::False;
  for (const ObjectId id : shared) {
    const Memory::Object &object = memory.object(id);
    if ((!object.isMutable && !isMemRef) || object.type != type.scalar ||
        isMemRef == (object.storage == core::Storage::Variable))
      continue;
    Term isThis = terms.both(isNamed, terms.equal(alias, memory.read(state, id).handle));
    if (object.length) {
      const Term startsBefore = terms.apply(SLess, base, math.constant(0));
      const Term endsAfter = terms.apply(SLess, *object.length, math.add(base, layout.end));
      isThis = terms.both(isThis, terms.negate(terms.either(startsBefore, endsAfter)));
    }
    pointer = terms.ite(isThis, reference(terms, id), pointer);
    isAlias = terms.either(isAlias, isThis);
  }
  if (isMemRef) {
    layout.base = terms.ite(isAlias, base, layout.base);
    layout.end = math.add(layout.base, layout.end);
  }
  share(state, {pointer}, type.scalar);
  return pointer;
}

void Boundary::overwriteShared(State &state, Party party) {
  const auto overwriteAt = [&](size_t position) {
    // An opaque op is the module's own code, so it may write in a closed world too.
    const Memory::Object &object = memory.object(shared[position]);
    if (party == Party::OpaqueOp ? object.isMutable : object.isWritable)
      overwrite(state, shared[position], position, party);
  };
  if (focus)
    llvm::for_each(*focus, overwriteAt);
  llvm::for_each(llvm::seq<size_t>(focus ? publicGlobals : 0, shared.size()), overwriteAt);
}

SymbolicValues Boundary::supply(State &state, llvm::ArrayRef<BoundaryType> types) {
  SymbolicValues values;
  for (const auto [position, type] : llvm::enumerate(types)) {
    core::Layout<Term> layout;
    if (type.shape())
      layout = supplyLayout(state, position, type.shape());
    values.push_back(type.isPointer ? SymbolicValue{supplyPointer(state, position, type, layout)}
                                    : supplyContents(state, position, type));
    if (type.shape())
      core::forEachDynamicNumber(type.shape(), layout,
                                 [&](Term number) { values.push_back({number}); });
  }
  return values;
}

} // namespace assay::prover
