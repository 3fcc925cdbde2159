#include "verify/prover/BufferStores.h"

#include "interpreter/core/Layout.h"
#include "verify/smt/Preprocessing.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace assay::prover {
namespace {

using core::Primitive;
using core::ScalarType;

/// Writes elements of one state's buffers.
struct BufferWriter {
  Term number(uint64_t value) const { return terms.number(core::positionType.width(), value); }

  Term resize(Term bits, unsigned width) const {
    const unsigned own = terms.width(bits);
    return own == width ? bits
                        : terms.convert(own < width ? Primitive::ZExt : Primitive::Trunc, bits,
                                        ScalarType::integer(width));
  }

  SymbolicValue read(ObjectId id, Term position) const {
    return arrays.read(memory.read(state, id).value.bits, position,
                       memory.object(id).type.element());
  }

  // The buffer gets a write whether or not `happens`, so that its writes stay in one `ArrayStore`
  // run.
  void write(ObjectId id, Term happens, Term position, SymbolicValue element) const {
    SymbolicValue contents = memory.read(state, id).value;
    if (happens != Term::True)
      element = ite(terms, happens, element, read(id, position));
    contents.bits = arrays.write(contents.bits, position, element);
    memory.store(state, id, contents);
  }

  /// The symbolic `changesByStore`, for a store of an element of type `stored`.
  void writeBytes(ObjectId id, Term happens, Term position, ScalarType stored,
                  SymbolicValue element) const {
    const ScalarType own = memory.object(id).type.element();
    const unsigned storedWidth = stored.widthInMemory();
    const unsigned ownWidth = own.widthInMemory();
    const Term isNaN = stored.isFloat() ? terms.isNaN(stored, element.bits) : Term::False;
    const Term poison = terms.either(element.poison, isNaN);
    const Term bits = stored.isFloat() ? terms.forgetNaN(stored, element.bits) : element.bits;
    const Term bytes = resize(bits, std::max(storedWidth, ownWidth));

    if (storedWidth >= ownWidth) {
      const unsigned parts = storedWidth / ownWidth;
      const auto [base, offset] = splitOffset(terms, position);
      const auto scaled = [&](Term term) {
        return terms.apply(Primitive::Mul, term, number(parts));
      };
      const Term first = terms.apply(Primitive::Add, scaled(base), scaled(offset));
      for (const unsigned part : llvm::seq(parts)) {
        const Term amount = terms.number(storedWidth, uint64_t{part} * ownWidth);
        write(id, happens, terms.apply(Primitive::Add, first, number(part)),
              {resize(terms.apply(Primitive::LShr, bytes, amount), own.width()), poison});
      }
      return;
    }
    const unsigned parts = ownWidth / storedWidth;
    const Term place = terms.apply(Primitive::AShr, position, number(llvm::Log2_32(parts)));
    const Term part = terms.apply(Primitive::And, position, number(parts - 1));
    const Term amount = resize(terms.apply(Primitive::Mul, part, number(storedWidth)), ownWidth);
    const Term mask = terms.apply(
        Primitive::Shl, terms.constant(llvm::APInt::getLowBitsSet(ownWidth, storedWidth)), amount);
    const SymbolicValue old = read(id, place);
    const Term oldBytes = resize(old.bits, ownWidth);
    const Term rest =
        terms.apply(Primitive::Xor, oldBytes, terms.apply(Primitive::And, oldBytes, mask));
    const Term merged =
        terms.apply(Primitive::Or, rest, terms.apply(Primitive::Shl, bytes, amount));
    write(id, happens, place, {resize(merged, own.width()), terms.either(old.poison, poison)});
  }

  Terms &terms;
  ArrayStore &arrays;
  const Memory &memory;
  State &state;
};

} // namespace

void storeElement(Terms &terms, ArrayStore &arrays, const Memory &memory, State &state,
                  Term pointer, Term position, ScalarType type, SymbolicValue element) {
  const BufferWriter writer{terms, arrays, memory, state};
  const llvm::SmallVector<ObjectId> targets = memory.targets(pointer, type);
  for (const ObjectId id : targets) {
    const Term isTarget =
        targets.size() == 1 ? Term::True : terms.equal(pointer, reference(terms, id));
    writer.write(id, isTarget, position, element);
    for (const auto &[older, newer, condition] : memory.overlays())
      if (older == id || newer == id)
        writer.writeBytes(older == id ? newer : older, terms.both(isTarget, condition), position,
                          type.element(), element);
  }
}

Term areOverlays(Terms &terms, const Memory &memory, Term pointer, Term other) {
  const auto pointAt = [&](ObjectId first, ObjectId second) {
    return terms.both(terms.equal(pointer, reference(terms, first)),
                      terms.equal(other, reference(terms, second)));
  };
  Term any = Term::False;
  for (const auto &[older, newer, condition] : memory.overlays())
    any = terms.either(
        any, terms.both(condition, terms.either(pointAt(older, newer), pointAt(newer, older))));
  return any;
}

void freeOverlays(Terms &terms, const Memory &memory, State &state, Term pointer) {
  for (const auto &[older, newer, condition] : memory.overlays())
    for (const auto &[freed, other] : {std::pair(older, newer), std::pair(newer, older)}) {
      SymbolicValue contents = memory.read(state, other).value;
      contents.poison = terms.either(
          contents.poison, terms.both(condition, terms.equal(pointer, reference(terms, freed))));
      memory.store(state, other, contents);
    }
}

Term isReadOnly(Terms &terms, const Memory &memory, Term pointer, Term position, ScalarType type) {
  Term any = Term::False;
  for (const ObjectId id : memory.targets(pointer, type))
    if (const Memory::Object &object = memory.object(id); object.isProtected != Term::False) {
      const Term isTarget =
          terms.both(terms.equal(pointer, reference(terms, id)), object.isProtected);
      any =
          terms.either(any, terms.both(isTarget, terms.equal(position, object.protectedPosition)));
    }
  return any;
}

} // namespace assay::prover
