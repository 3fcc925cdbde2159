// The part of `Boundary` in which the environment acts: it overwrites shared objects, and supplies
// values.

#include "verify/prover/Boundary.h"

#include "interpreter/core/Layout.h"

#include "interpreter/semantics/BuilderUtils.h"
#include "verify/prover/BufferStores.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace assay::prover {

using core::BoundaryType;
using core::ScalarType;
using Role = Environment::Role;
using enum core::Primitive;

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
  const bool writesPoison = party != Party::Function;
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

SymbolicValue Boundary::supplyContents(const State &state, unsigned position, BoundaryType type,
                                       Party party) {
  const bool passesPoison = party == Party::Function && !type.isOpaque() &&
                            !interface.assumed.has(Assumption::DefinedArguments);
  const bool mayBePoison = passesPoison || type.mayBePoison || (type.isPointer && hasStalePoison);
  Role poison = type.mayBePoison ? Role::OpaqueSuppliedPoison : Role::SuppliedPoison;
  if (passesPoison)
    poison = Role::PoisonArgument;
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

// Dynamic strides are free, and products wrap. That takes in layouts that no buffer has, which can
// only make a proof fail.
core::Layout<Term> Boundary::supplyAnyLayout(const State &state, unsigned position,
                                             mlir::ShapedType type) {
  const TermArithmetic math{terms};
  const auto pick = [&](core::LayoutPart part, size_t dim) {
    const Term number =
        ask(Environment::roleOf(part), state, Environment::layoutIndex(position, dim), sizeBits);
    return terms.convert(ZExt, number, core::positionType);
  };
  core::Layout<Term> layout = core::suppliedLayout(type, math.constant(0), math, pick);
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
  if (!memref || memref.getLayout().isIdentity())
    return layout;
  const core::ConcreteLayout known = *core::staticLayoutOf(type);
  layout.end = math.add(layout.offset, math.constant(1));
  for (const auto [dim, stride] : llvm::enumerate(known.strides)) {
    if (mlir::ShapedType::isDynamic(stride))
      layout.strides[dim] = pick(core::LayoutPart::StrideGap, dim);
    else if (stride < 0)
      continue;
    layout.end =
        math.add(layout.end, math.multiply(math.lastIndex(layout.sizes[dim]), layout.strides[dim]));
  }
  return layout;
}

// A path on which a layout number exceeds the bound ends here, since the narrow variable cannot
// stand for all larger numbers.
core::Layout<Term> Boundary::supplyLayout(State &state, unsigned position, mlir::ShapedType type) {
  if (!sizeBound)
    return supplyAnyLayout(state, position, type);
  const unsigned bound = std::min(*sizeBound, Environment::largestSizeBound);
  const TermArithmetic math{terms};
  const auto pick = [&](core::LayoutPart part, size_t dim) {
    const Term narrow = ask(Environment::roleOf(part), state,
                            Environment::layoutIndex(position, dim), Environment::layoutWidth);
    const Term isBeyond = terms.apply(ULess, terms.number(Environment::layoutWidth, bound), narrow);
    behaviour.hasOpenSizes = true;
    behaviour.exits.exceeded =
        terms.either(behaviour.exits.exceeded, terms.both(paths.guard(state.path), isBeyond));
    state.path = paths.extend(state.path, terms.negate(isBeyond)).value_or(state.path);
    return terms.convert(ZExt, narrow, core::positionType);
  };
  return core::suppliedLayout(type, math.constant(0), math, pick);
}

ObjectId Boundary::makeObject(const State &state, unsigned position, BoundaryType type,
                              Party party) {
  Memory::Object object{.type = type.scalar,
                        .isMutable = true,
                        .isWritable = true,
                        .cell = {supplyContents(state, position, type, party), reference(terms, 0)},
                        .storage = type.isMemRef() ? core::Storage::Heap : core::Storage::Variable};
  if (party == Party::Function && !interface.assumed.has(Assumption::WritableArguments)) {
    object.isProtected = ask(Role::Protected, state, position, 1);
    object.protectedPosition =
        terms.convert(SExt, ask(Role::ProtectedPosition, state, position, Environment::baseWidth),
                      core::positionType);
  }
  return memory.add(object);
}

/// The condition that a memref from `base` up to `end` lies inside the object.
static Term liesInside(Terms &terms, const Memory::Object &object, ScalarType type, Term base,
                       Term end) {
  if (!object.length)
    return Term::True;
  const TermArithmetic math{terms};
  const unsigned own = type.element().widthInMemory();
  const unsigned other = object.type.element().widthInMemory();
  const auto scaled = [&](Term position, unsigned width) {
    return math.multiply(position, math.constant(width / std::min(own, other)));
  };
  const Term startsBefore = terms.apply(SLess, base, math.constant(0));
  const Term endsAfter =
      terms.apply(SLess, scaled(*object.length, other), scaled(math.add(base, end), own));
  return terms.negate(terms.either(startsBefore, endsAfter));
}

Term Boundary::supplyPointer(State &state, unsigned position, BoundaryType type, ObjectId fresh,
                             core::Layout<Term> &layout,
                             llvm::function_ref<Term(ObjectId)> mayOverlap) {
  const Term alias = ask(Role::Alias, state, position, ScalarType::reference().width());
  const Term isNamed = terms.negate(terms.equal(alias, reference(terms, 0)));
  const Term base = terms.convert(SExt, ask(Role::Base, state, position, Environment::baseWidth),
                                  core::positionType);
  Term pointer = reference(terms, fresh);
  Term isAlias = Term::False;
  for (const ObjectId id : shared) {
    const Memory::Object &object = memory.object(id);
    const bool isOverlay = object.type != type.scalar;
    // These are the conditions of `SharedObject::canBeSuppliedAs`.
    if (type.isMemRef() == (object.storage == core::Storage::Variable) ||
        (!object.isMutable && (isOverlay || !type.isMemRef())) || (isOverlay && !type.isMemRef()) ||
        memorySpaces.lookup(id) != type.memorySpace())
      continue;
    Term isThis = terms.both(isNamed, terms.equal(alias, memory.read(state, id).handle));
    isThis = terms.both(isThis, mayOverlap(id));
    if (type.isMemRef())
      isThis = terms.both(isThis, liesInside(terms, object, type.scalar, base, layout.end));
    if (!isOverlay)
      pointer = terms.ite(isThis, reference(terms, id), pointer);
    else if (isThis != Term::False)
      memory.addOverlay({id, fresh, isThis});
    isAlias = terms.either(isAlias, isThis);
  }
  if (type.isMemRef()) {
    layout.base = terms.ite(isAlias, base, layout.base);
    layout.end = terms.apply(Add, layout.base, layout.end);
  }
  share(state, {pointer}, type);
  return pointer;
}

void Boundary::overwriteShared(State &state, Party party) {
  const auto overwriteAt = [&](size_t position) {
    // An opaque op is the module's own code, so it may write in a closed world too.
    const Memory::Object &object = memory.object(shared[position]);
    if (party != Party::Function ? object.isMutable : object.isWritable)
      overwrite(state, shared[position], position, party);
  };
  if (focus)
    llvm::for_each(*focus, overwriteAt);
  llvm::for_each(llvm::seq<size_t>(focus ? publicGlobals : 0, shared.size()), overwriteAt);
}

/// An overlay starts at a whole element of its own. So for `type` to start inside an element of a
/// later argument, it must not start at position 0 of its buffer.
static bool precedesWiderMemRef(BoundaryType type, llvm::ArrayRef<BoundaryType> later) {
  return llvm::any_of(later, [&](BoundaryType other) {
    return other.isMemRef() &&
           other.scalar.element().widthInMemory() > type.scalar.element().widthInMemory();
  });
}

SymbolicValues Boundary::supply(State &state, const core::Signature &signature,
                                const Interface::Entry *entry, Party party) {
  // The pointers among the earlier arguments, each with whether that argument is distinct.
  llvm::SmallVector<std::pair<Term, bool>> earlier;
  const bool areNew = !entry && party == Party::Function && interface.borrowsBuffers(signature);
  SymbolicValues values;
  for (const auto [position, type] : llvm::enumerate(entry ? llvm::ArrayRef(signature.arguments)
                                                           : llvm::ArrayRef(signature.results))) {
    const bool isDistinct = entry && interface.isDistinct(*entry, position);
    const auto mayOverlap = [&](ObjectId id) {
      Term may = Terms::boolean(!areNew && !(isDistinct && memory.object(id).isGlobal));
      for (const auto &[pointer, isOtherDistinct] : earlier)
        if (isDistinct || isOtherDistinct)
          may = terms.both(may, terms.negate(terms.either(
                                    terms.equal(pointer, reference(terms, id)),
                                    areOverlays(terms, memory, pointer, reference(terms, id)))));
      return may;
    };
    core::Layout<Term> layout;
    if (type.shape())
      layout = supplyLayout(state, position, type.shape());
    if (type.isMemRef() && entry && !isDistinct &&
        precedesWiderMemRef(type, llvm::ArrayRef(signature.arguments).drop_front(position)))
      layout.base = terms.convert(
          ZExt, ask(Role::NewBase, state, position, Environment::newBaseWidth), core::positionType);
    if (type.isPointer) {
      const ObjectId fresh = makeObject(state, position, type, party);
      values.push_back({supplyPointer(state, position, type, fresh, layout, mayOverlap)});
      earlier.emplace_back(values.back().bits, isDistinct);
    } else {
      values.push_back(supplyContents(state, position, type, party));
    }
    if (type.shape())
      core::forEachDynamicNumber(type.shape(), layout,
                                 [&](Term number) { values.push_back({number}); });
  }
  return values;
}

} // namespace assay::prover
