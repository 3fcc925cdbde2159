// The half of Boundary in which the outside acts.

#include "verify/prover/Boundary.h"

#include "interpreter/core/Arrangement.h"

namespace assay::prover {

using core::BoundaryType;
using core::ScalarType;
using Role = Environment::Role;
using enum core::Primitive;

namespace {

/// The `math` of `core::arrange`.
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

Term Boundary::atThisTurn(const State &state, llvm::function_ref<Term(Moment)> valueAt) {
  return state.turn.select(terms, [&](uint32_t turn) { return valueAt({step, turn}); });
}

Term Boundary::ask(Role role, const State &state, uint64_t index, unsigned width) {
  return atThisTurn(state,
                    [&](Moment now) { return environment.variable(role, now, index, width); });
}

void Boundary::overwrite(State &state, ObjectId id, size_t position, Party party) {
  const Cell cell = memory.read(state, id);
  const Counter handle = position < publicGlobals
                             ? Counter::exactly(terms, position + 1)
                             : Counter{cell.handle, publicGlobals + 1, state.sharedObjects.most};
  const auto byHandle = [&](llvm::function_ref<Term(Moment, Handle)> valueFor) {
    return handle.select(terms, [&](Handle number) {
      return atThisTurn(state, [&](Moment now) { return valueFor(now, number); });
    });
  };
  const bool writesPoison = party == Party::OpaqueOp;
  const bool mayBePoison = writesPoison || (hasStalePoison && state.turn.most == 0);
  const Role poison = writesPoison ? Role::OpaqueWrittenPoison : Role::StalePoison;
  const Memory::Object &object = memory.object(id);
  const unsigned width = object.type.element().width();

  const auto askFor = [&](Role role, unsigned bits) {
    return byHandle(
        [&](Moment now, Handle number) { return environment.variable(role, now, number, bits); });
  };

  SymbolicValue written;
  if (object.type.isArray()) {
    // A buffer stays dead.
    const bool isBuffer = object.storage != core::Storage::Variable;
    const Term old = isBuffer ? cell.value.bits : environment.arrays().withPoisonInside(cell.value);
    written.poison = isBuffer ? cell.value.poison : Term::False;
    written.bits = byHandle([&](Moment now, Handle number) {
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
    noteAliasShows(state, id, terms.negate(isPrivate));
  memory.store(state, id, ite(terms, isPrivate, cell.value, written));
}

SymbolicValue Boundary::supplyContents(const State &state, unsigned position, BoundaryType type) {
  const bool mayBePoison = type.mayBePoison || (type.isPointer && hasStalePoison);
  const Role poison = type.mayBePoison ? Role::OpaqueSuppliedPoison : Role::SuppliedPoison;
  const unsigned width = type.scalar.element().width();
  if (!type.scalar.isArray())
    return {ask(Role::Supplied, state, position, width),
            mayBePoison ? ask(poison, state, position, 1) : Term::False};
  return {atThisTurn(state, [&](Moment now) {
    const Term bits = environment.table(Role::Supplied, now, position, width);
    return environment.arrays().supplied(
        bits, mayBePoison ? environment.table(poison, now, position, 1) : Term::False);
  })};
}

// A path on which a number is past the bound ends here, since its variable cannot stand for all
// that are.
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
    // An opaque op is the module's own code, which a closed world does not hold back.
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
