#include "interpreter/semantics/llvm/Pointer.h"

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/llvm/PointerClasses.h"

namespace assay::llvm_dialect {

using core::Reg;
using core::ScalarType;
using enum core::Primitive;

Pointer Pointer::of(Lowering &lowering, mlir::Value value, unsigned number) {
  const Registers registers = lowering.values(value);
  llvm::ArrayRef<Reg> rest = registers;
  for (; number > 0; --number)
    take(rest);
  return take(rest);
}

Pointer Pointer::take(llvm::ArrayRef<Reg> &registers) {
  Pointer pointer;
  for (Reg *part : {&pointer.object, &pointer.position, &pointer.base, &pointer.end,
                    &pointer.alignment, &pointer.mayFree})
    *part = registers.consume_front();
  return pointer;
}

Pointer Pointer::null(core::Builder &b) {
  return to(b, b.integer(ScalarType::reference(), 0), Positions(b).constant(0), 1);
}

Pointer Pointer::to(core::Builder &b, Reg object, Reg length, uint64_t alignment) {
  const Positions math(b);
  const Reg zero = math.constant(0);
  return {object,         zero, zero, length, math.constant(static_cast<int64_t>(alignment)),
          b.boolean(true)};
}

std::optional<Pointee> Pointee::of(Lowering &lowering, mlir::Value pointer, unsigned number) {
  mlir::Operation *op = lowering.source();
  const std::optional<ScalarType> granule =
      lowering.module().fact<PointerClasses>().granuleOf(pointer, number);
  if (granule && lowering.parallelLoops.empty() && !isBigEndian(op))
    return Pointee(lowering, Pointer::of(lowering, pointer, number), *granule);
  giveUpOnPointers(lowering, !granule ? " on a pointer into buffers of several element types"
                                      : " in a parallel loop, or on a big-endian target");
  return std::nullopt;
}

std::optional<int64_t> Pointee::lengthOf(ScalarType scalar) const {
  if (scalar.width() == granule.width() || (scalar.width() < 8 && granule == byteType))
    return 1;
  if (granule.width() != granule.widthInMemory() || scalar.width() % granule.width() != 0)
    return std::nullopt;
  return scalar.width() / granule.width();
}

Reg Pointee::lengthOfBytes(Reg bytes) const {
  const Reg size = Positions(*lowering).constant(bytesOf(granule));
  bytes = lowering->resize(ZExt, bytes, core::positionType);
  if (bytesOf(granule) == 1)
    return bytes;
  if (const Reg splits = lowering->negate(lowering->isZero(lowering->apply(URem, bytes, size)));
      lowering->knownBits(splits) != 0)
    runIf(*lowering, splits, [&] { giveUpOnPointers(*lowering, " on a part of an element"); });
  return lowering->apply(UDiv, bytes, size);
}

Reg Pointee::positionAt(Reg distance, int64_t more) const {
  const Positions math(*lowering);
  return math.add(math.add(pointer.position, distance), math.constant(more));
}

void Pointee::require(Reg distance, Reg length) const {
  core::Builder &b = *lowering;
  const Reg first = positionAt(distance);
  const Reg isOutside =
      b.either(b.either(b.apply(SLess, first, pointer.base), b.apply(SLess, pointer.end, first)),
               b.apply(ULess, b.apply(Sub, pointer.end, first), length));
  b.undefinedIf(isOutside, "an access through a pointer that is null, poison or out of bounds");
}

void Pointee::requireAlignment(uint64_t alignment) const {
  core::Builder &b = *lowering;
  const Positions math(b);
  const auto wanted = static_cast<int64_t>(alignment);
  Reg isMisaligned = b.apply(SLess, pointer.alignment, math.constant(wanted));
  if (wanted > bytesOf(granule)) {
    const Reg rest = b.both(b.apply(Sub, pointer.position, pointer.base),
                            math.constant(wanted / bytesOf(granule) - 1));
    isMisaligned = b.either(isMisaligned, b.negate(b.isZero(rest)));
  }
  b.undefinedIf(isMisaligned, "an access that may lack the alignment which it states");
}

Reg Pointee::read(Reg distance, ScalarType scalar) const {
  Lowering &b = *lowering;
  const auto granuleAt = [&](int64_t number) {
    const Reg position = positionAt(distance, number);
    const Reg value = b.getElement(b.loadBuffer(pointer.object, granule), position);
    b.noteAccess(pointer.object, position, Access::Read);
    return value;
  };
  if (scalar.width() == granule.width())
    return b.reinterpret(granuleAt(0), scalar);
  const auto whole = ScalarType::integer(scalar.width());
  const auto partAt = [&](int64_t number) {
    return b.resize(ZExt, b.reinterpret(granuleAt(number), ScalarType::integer(granule.width())),
                    whole);
  };
  Reg bits = partAt(0);
  for (const int64_t number : llvm::seq<int64_t>(1, *lengthOf(scalar)))
    bits = b.either(bits, b.apply(Shl, partAt(number), b.integer(whole, number * granule.width())));
  return b.reinterpret(bits, scalar);
}

void Pointee::write(Reg distance, Reg value) const {
  Lowering &b = *lowering;
  for (const int64_t number : llvm::seq(*lengthOf(value.type))) {
    Reg part = value;
    if (value.type.width() != granule.width()) {
      part = b.reinterpret(value, ScalarType::integer(value.type.width()));
      if (number != 0)
        part = b.apply(LShr, part, b.integer(part.type, number * granule.width()));
      part = b.resize(ZExt, part, ScalarType::integer(granule.width()));
    }
    const Reg position = positionAt(distance, number);
    b.storeElement(pointer.object, position, b.reinterpret(part, granule));
    b.noteAccess(pointer.object, position, Access::Write);
  }
}

/// The environment's buffers start at a page.
constexpr int64_t suppliedAlignment = 4096;

static Pointer takeSupplied(Lowering &b, llvm::ArrayRef<Reg> &supplied) {
  const Positions math(b);
  const Reg object = supplied.consume_front();
  const Reg extent = math.multiply(supplied.consume_front(), math.constant(bytesPerSuppliedRow));
  const Reg base = supplied.consume_front();
  supplied.consume_front();
  const Reg offset = supplied.consume_front();
  const Reg isNull = supplied.consume_front();
  const Reg position =
      math.add(base, b.select(b.apply(ULess, extent, offset), math.constant(0), offset));
  const auto unlessNull = [&](Reg part) { return b.select(isNull, b.integer(part.type, 0), part); };
  return {unlessNull(object),
          unlessNull(position),
          unlessNull(base),
          unlessNull(math.add(base, extent)),
          math.constant(suppliedAlignment),
          b.boolean(true)};
}

/// Calls `convert` for each pointer among the leaves, and passes the other registers on.
static Registers convertPointers(Lowering &lowering, mlir::TypeRange types,
                                 llvm::ArrayRef<Reg> rest,
                                 llvm::function_ref<Registers(llvm::ArrayRef<Reg> &)> convert) {
  if (!hasBytePointer(types, lowering.model()))
    return Registers(rest);
  const GhostCode ghost(lowering);
  Registers converted;
  for (const mlir::Type leaf : leavesOf(types, lowering.model()))
    if (isBytePointer(leaf, lowering.model()))
      converted.append(convert(rest));
    else
      for ([[maybe_unused]] const ScalarType part : registerTypesOf(leaf, lowering.model()))
        converted.push_back(rest.consume_front());
  return converted;
}

} // namespace assay::llvm_dialect

namespace assay {

Registers fromEnvironment(Lowering &lowering, mlir::TypeRange types, Indices supplied) {
  return llvm_dialect::convertPointers(lowering, types, supplied, [&](Indices &rest) {
    return llvm_dialect::takeSupplied(lowering, rest).registers();
  });
}

Registers toEnvironment(Lowering &lowering, mlir::TypeRange types, Indices values) {
  return llvm_dialect::convertPointers(lowering, types, values, [&](Indices &rest) -> Registers {
    const auto pointer = llvm_dialect::Pointer::take(rest);
    const auto fromBase = [&](core::Reg position) {
      return lowering.apply(core::Primitive::Sub, position, pointer.base);
    };
    return {pointer.object, fromBase(pointer.end), pointer.base, pointer.end,
            fromBase(pointer.position)};
  });
}

void assumePointerPromises(Lowering &lowering, llvm::ArrayRef<mlir::NamedAttribute> attributes,
                           Indices registers) {
  using enum core::Primitive;
  if (!lowering.model().keepsPromises)
    return;
  const auto pointer = llvm_dialect::Pointer::take(registers);
  const Positions math(lowering);
  for (const mlir::NamedAttribute attribute : attributes) {
    const auto number = mlir::dyn_cast<mlir::IntegerAttr>(attribute.getValue());
    const core::Reg bytes = math.constant(number ? number.getValue().getSExtValue() : 0);
    core::Reg isBroken = lowering.boolean(false);
    if (attribute.getName() == "llvm.nonnull")
      isBroken = lowering.isZero(pointer.object);
    // Only the environment's pointers, which count bytes, are known to have this alignment.
    const core::Reg isSupplied =
        lowering.equal(pointer.alignment, math.constant(llvm_dialect::suppliedAlignment));
    if (attribute.getName() == "llvm.dereferenceable")
      isBroken = lowering.both(
          isSupplied,
          lowering.apply(SLess, lowering.apply(Sub, pointer.end, pointer.position), bytes));
    if (attribute.getName() == "llvm.align")
      isBroken = lowering.both(
          isSupplied, lowering.negate(lowering.isZero(lowering.apply(
                          URem, lowering.apply(Sub, pointer.position, pointer.base), bytes))));
    lowering.excludedIf(isBroken, "a pointer breaks the promise of its attribute");
  }
}

} // namespace assay
