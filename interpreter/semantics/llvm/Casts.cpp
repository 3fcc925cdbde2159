// `builtin.unrealized_conversion_cast`, between the types that stock conversions take for each
// other. See Adapters.h for the casts that an adapter adds.

#include "interpreter/semantics/Adapters.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/llvm/Pointer.h"
#include "interpreter/semantics/llvm/PointerClasses.h"
#include "interpreter/semantics/llvm/TypeLayout.h"

namespace assay::llvm_dialect {
namespace {

using core::Reg;
using mlir::Operation;

Registers toDescriptor(Lowering &lowering, mlir::Value memref, bool isBare) {
  const Positions math(lowering);
  const Shaped view(lowering, memref);
  const int64_t lanes = std::max<int64_t>(view.lanes, 1);
  const mlir::Type element = mlir::cast<mlir::MemRefType>(memref.getType()).getElementType();
  const auto row = mlir::dyn_cast<mlir::VectorType>(element);
  const int64_t alignment =
      bytesOf(view.element) * (row && row.getRank() > 0 ? row.getShape().back() : 1);
  Pointer aligned{view.storage,    view.layout.base,         view.layout.base,
                  view.layout.end, math.constant(alignment), lowering.boolean(isBare)};
  if (isBare) {
    aligned.position = math.add(aligned.position, view.layout.offset);
    return aligned.registers();
  }
  Pointer allocated = aligned;
  allocated.end = allocated.base;
  allocated.mayFree = lowering.boolean(true);
  const auto inElements = [&](Reg scalars) {
    return lanes == 1 ? scalars
                      : lowering.apply(core::Primitive::SDiv, scalars, math.constant(lanes));
  };
  Registers numbers{inElements(view.layout.offset)};
  numbers.append(view.layout.sizes);
  llvm::append_range(numbers, llvm::map_range(view.layout.strides, inElements));
  Registers all = allocated.registers();
  all.append(aligned.registers());
  all.append(indicesOf(lowering, numbers));
  return all;
}

void bindDescriptor(Lowering &lowering, Indices rest, mlir::Value result, bool isBare) {
  const Positions math(lowering);
  const auto type = mlir::cast<mlir::MemRefType>(result.getType());
  const Pointer allocated = Pointer::take(rest);
  const Pointer aligned = isBare ? allocated : Pointer::take(rest);
  const Registers numbers =
      llvm::map_to_vector<4>(rest, [&](Reg index) { return math.fromIndex(index); });
  const size_t rank = type.getRank();
  Shaped view = Shaped::ofBuffer(lowering, type, aligned.object,
                                 isBare ? math.constants(type.getShape())
                                        : Registers(Indices(numbers).slice(1, rank)));
  view.layout.base = aligned.position;
  view.layout.end = aligned.end;
  if (isBare) {
    view.layout.base = lowering.apply(core::Primitive::Sub, aligned.position, view.layout.offset);
  } else {
    const Reg lanes = math.constant(std::max<int64_t>(view.lanes, 1));
    view.layout.offset = math.multiply(numbers[0], lanes);
    for (const size_t dim : llvm::seq(rank))
      view.layout.strides[dim] = math.multiply(numbers[1 + rank + dim], lanes);
    // The allocated pointer of a global is a number that is no address.
    const Reg isOwn =
        lowering.both(lowering.equal(allocated.object, aligned.object), allocated.mayFree);
    runIf(lowering, lowering.negate(lowering.either(isOwn, lowering.isZero(allocated.object))),
          [&] {
            giveUpOnPointers(lowering, " of a descriptor whose allocated pointer does not free it");
          });
  }
  giveUpIfOutsideBuffer(lowering, view);
  castTo(lowering, view, result);
}

/// A new buffer for an argument. If the type leaves its layout open, no stride is one and the
/// offset is not zero, so that code which takes either for granted goes wrong.
Shaped bufferFor(Lowering &lowering, mlir::MemRefType type, Indices sizes, core::Storage storage) {
  const core::ConcreteLayout known = *core::staticLayoutOf(type);
  if (type.getLayout().isIdentity() || type.getRank() == 0 ||
      mlir::ShapedType::isStatic(known.offset) ||
      llvm::any_of(known.strides, mlir::ShapedType::isStatic))
    return Shaped::allocate(lowering, type, storage, sizes);
  const Positions math(lowering);
  const Reg one = math.constant(1);
  Registers padded = llvm::map_to_vector<4>(sizes, [&](Reg size) { return math.add(size, one); });
  padded.push_back(math.constant(2));
  const llvm::SmallVector<int64_t> open(padded.size(), mlir::ShapedType::kDynamic);
  const Shaped whole = Shaped::allocate(
      lowering, mlir::MemRefType::get(open, type.getElementType()), storage, padded);
  Slice inner{Registers(padded.size(), one), Registers(sizes), Registers(padded.size(), one)};
  inner.sizes.push_back(one);
  return whole.sliced(inner).withDims(llvm::to_vector(llvm::seq<int64_t>(type.getRank())));
}

bool isAdapterCast(Operation *op, const Model &model) {
  if (op->getNumResults() != 1 || op->getNumOperands() > 1)
    return false;
  const mlir::Type result = op->getResultTypes()[0];
  if (op->getNumOperands() == 1)
    return areOneShape(op->getOperandTypes()[0], result, model);
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(result);
  return memref && memref.hasStaticShape() && areOneShape(memref, memref, model);
}

void lowerAdapterCast(Lowering &lowering, Operation *op) {
  const mlir::Value result = op->getResult(0);
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(result.getType());
  if (op->getNumOperands() == 0)
    return bufferFor(lowering, memref, Positions(lowering).constants(memref.getShape()),
                     core::Storage::Heap)
        .bindTo(result);
  const Shaped source(lowering, op->getOperand(0));
  if (!memref)
    return (source.isBuffer() ? source.copy() : source).bindTo(result);
  if (source.isBuffer())
    return castTo(lowering, source, result);
  // The function only borrows the buffer, and so must not free it.
  const Shaped buffer = bufferFor(lowering, memref, source.sizes(), core::Storage::Stack);
  buffer.copyFrom(source);
  buffer.bindTo(result);
}

void lowerCast(Lowering &lowering, Operation *op) {
  if (op->hasAttr(adapterMark))
    return isAdapterCast(op, lowering.model())
               ? lowerAdapterCast(lowering, op)
               : lowering.lowerOpaque(op, quotedName(op) + " between these types");
  const Registers operands = lowering.values(op->getOperands());
  const mlir::TypeRange from = op->getOperandTypes(), to = op->getResultTypes();
  // The lowering of `vector.extract` takes a scalar for a vector of one lane.
  if (const auto lane = to.size() == 1 ? mlir::dyn_cast<mlir::VectorType>(to[0]) : nullptr;
      lane && isShapedWithSemantics(lane, lowering.model()) && lane.getNumElements() == 1 &&
      from.size() == 1 && from[0] == lane.getElementType())
    return Shaped::filled(lowering, operands[0], Positions(lowering).constants(lane.getShape()))
        .bindTo(op->getResult(0));
  const CastKind kind = classifyCast(from, to, lowering.model());
  const bool isBare =
      leavesOf(kind == CastKind::ToDescriptor ? to : from, lowering.model()).size() == 1;
  switch (kind) {
  case CastKind::Unknown:
    return lowering.lowerOpaque(op, quotedName(op) + " between these types");
  case CastKind::SameRegisters:
    return lowering.bind(op->getResults(), operands);
  case CastKind::ToDescriptor:
    return lowering.bind(op->getResults(), toDescriptor(lowering, op->getOperand(0), isBare));
  case CastKind::FromDescriptor:
    for (const mlir::Value operand : op->getOperands())
      for (const auto [number, leaf] :
           llvm::enumerate(leavesOf(operand.getType(), lowering.model())))
        if (isBytePointer(leaf, lowering.model()) &&
            !lowering.module().fact<PointerClasses>().granuleOf(operand, number))
          return giveUpOnPointers(lowering, " of a pointer into buffers of several element types");
    return bindDescriptor(lowering, operands, op->getResult(0), isBare);
  case CastKind::ToParts: {
    const Shaped parts(lowering, op->getOperand(0));
    return lowering.bind(op->getResults(), {parts.get(Positions(lowering).constant(0)),
                                            parts.get(Positions(lowering).constant(1))});
  }
  case CastKind::FromParts: {
    const Shaped parts = Shaped::blankFor(lowering, op->getResult(0));
    for (const int64_t number : {0, 1})
      parts.set(Positions(lowering).constant(number), operands[number]);
    return parts.bindTo(op->getResult(0));
  }
  }
}

} // namespace
} // namespace assay::llvm_dialect

void assay::addCastSemantics(Semantics &semantics) {
  semantics.addForAnyType("builtin.unrealized_conversion_cast", {adapterMark},
                          llvm_dialect::lowerCast);
  // A quantized value is held as its storage type.
  semantics.addForAnyType("quant.scast", {}, llvm_dialect::lowerCast);
}
