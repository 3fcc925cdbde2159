#include "fuzz/generate/shaped/Buffers.h"

#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

using namespace mlir;

namespace assay::generate {

Slot elementSlotOf(const Draft &draft, Value shaped) {
  return {elementOf(shaped),
          !isa<MemRefType>(shaped.getType()) || draft.mix.shaped.memoryMayHoldPoison};
}

bool mayInterfere(const Draft &draft, Value lhs, Value rhs) {
  Buffer first = draft.facts.buffers.lookup(lhs);
  Buffer second = draft.facts.buffers.lookup(rhs);
  if (first.isReadOnly || second.isReadOnly)
    return false;
  if (first.allocation != 0 && second.allocation != 0)
    return first.allocation == second.allocation;
  // A memref without facts came out of a slot, and no pinned memref goes into a slot.
  return !first.isPinned && !second.isPinned;
}

Value inheritBuffer(Draft &draft, Value view, Value source) {
  Buffer buffer = draft.facts.buffers.lookup(source);
  draft.facts.buffers[view] = buffer;
  return view;
}

void offerRead(Draft &draft, Value value, Value source) {
  if (isa<MemRefType>(source.getType()) && draft.mix.shaped.memoryMayHoldPoison)
    draft.markPoison(value);
  draft.offer(value);
}

void emitElementLoad(Draft &draft, Value buffer, ValueRange indices) {
  offerRead(draft, draft.create<memref::LoadOp>(buffer, indices), buffer);
}

void emitElementStore(Draft &draft, Value buffer, ValueRange indices) {
  draft.create<memref::StoreOp>(pickOperand(draft, elementSlotOf(draft, buffer)), buffer, indices);
}

void createCopy(Draft &draft, Value source, Value target) {
  // A copy works out two addresses, loads and stores for each element.
  constexpr unsigned costOfElement = 4;
  draft.create<memref::CopyOp>(source, target);
  draft.budget.spend(costOfElement * likelyElements(draft.facts.shapeOf(source)));
}

static void initialize(Draft &draft, Value buffer, ArrayRef<int64_t> shape) {
  int64_t count = likelyElements(shape);
  if (count == 0 || (draft.mix.shaped.memoryMayHoldPoison && draft.choices.chance(25)))
    return;
  Slot elementSlot = elementSlotOf(draft, buffer);
  if (count > 1) {
    Value source = pickVisible(draft, [&](Value value) {
      return isa<MemRefType>(value.getType()) && !draft.mayBePoison(value) &&
             elementOf(value) == elementSlot.type && ArrayRef(draft.facts.shapeOf(value)) == shape;
    });
    if (!source)
      source = makeConstantBuffer(
          draft, drawElements(draft, RankedTensorType::get(shape, elementSlot.type)));
    createCopy(draft, source, buffer);
  }
  if (count == 1 || draft.choices.chance(30)) {
    Value element = pickVariable(draft, elementSlot);
    draft.create<memref::StoreOp>(element, buffer, pickIndices(draft, shape));
  }
}

Value makeBuffer(Draft &draft, ArrayRef<int64_t> shape, Type element, Storage storage) {
  Extents extents = drawExtents(draft, shape, /*mayVary=*/false);
  auto type = MemRefType::get(extents.declared, element);
  IntegerAttr alignment = draft.choices.chance(8) ? draft.builder.getI64IntegerAttr(64) : nullptr;
  Value buffer = storage == Storage::Heap
                     ? Value(draft.create<memref::AllocOp>(type, extents.dynamic, alignment))
                     : Value(draft.create<memref::AllocaOp>(type, extents.dynamic, alignment));
  draft.facts.shapes[buffer] = extents.actual;
  draft.facts.buffers[buffer] = draft.facts.newBuffer();
  draft.facts.buffers[buffer].isPinned = storage == Storage::Stack;
  initialize(draft, buffer, shape);
  return buffer;
}

Value makeStridedBuffer(Draft &draft, MemRefType type) {
  auto [declaredStrides, declaredOffset] = type.getStridesAndOffset();
  // Only a size of one fits between any static strides.
  Shape shape(type.getShape());
  Shape strides(declaredStrides.begin(), declaredStrides.end());
  int64_t span = 1;
  for (auto [size, stride] : llvm::zip_equal(shape, strides)) {
    if (ShapedType::isDynamic(size))
      size = ShapedType::isDynamic(stride) ? 2 : 1;
    if (ShapedType::isStatic(stride) && size != 0)
      span += (size - 1) * stride;
  }
  for (auto [size, stride] : llvm::reverse(llvm::zip_equal(shape, strides)))
    if (ShapedType::isDynamic(stride))
      stride = std::exchange(span, span * std::max<int64_t>(size, 1));
  int64_t offset = ShapedType::isStatic(declaredOffset) ? declaredOffset : draft.choices.below(3);

  Value base = makeBuffer(draft, {offset + span}, type.getElementType());
  auto asDeclared = [&](ArrayRef<int64_t> declared, ArrayRef<int64_t> actual) {
    MixedValues mixed;
    for (auto [inType, value] : llvm::zip_equal(declared, actual))
      mixed.push_back(ShapedType::isDynamic(inType) ? OpFoldResult(makeIndex(draft, value))
                                                    : draft.builder.getIndexAttr(value));
    return mixed;
  };
  OpFoldResult mixedOffset = asDeclared(declaredOffset, offset).front();
  MixedValues mixedSizes = asDeclared(type.getShape(), shape);
  Value view = draft.create<memref::ReinterpretCastOp>(type, base, mixedOffset, mixedSizes,
                                                       asDeclared(declaredStrides, strides));
  draft.facts.shapes[view] = shape;
  return inheritBuffer(draft, view, base);
}

Value makeCopy(Draft &draft, Value source) {
  auto type = MemRefType::get(typeOf(source).getShape(), elementOf(source));
  Value copy = draft.create<memref::AllocOp>(type, makeDynamicDims(draft, source));
  draft.facts.buffers[copy] = draft.facts.newBuffer();
  createCopy(draft, source, copy);
  return inheritShape(draft, copy, source);
}

GlobalBuffer declareBuffer(Draft &draft, MemRefType type, DenseElementsAttr elements,
                           bool isConstant, bool isPublic) {
  GlobalBuffer global{draft.newName('m'), type, draft.facts.newBuffer()};
  global.buffer.isPinned = global.buffer.isReadOnly = isConstant;
  createAtTopLevel<memref::GlobalOp>(
      draft, global.name.getValue(), isPublic ? nullptr : draft.builder.getStringAttr("private"),
      type, elements ? Attribute(elements) : draft.builder.getUnitAttr(), isConstant,
      /*alignment=*/nullptr);
  return global;
}

Value makeGlobalBuffer(Draft &draft, const GlobalBuffer &global) {
  Value value = draft.create<memref::GetGlobalOp>(global.type, global.name.getValue());
  draft.facts.buffers[value] = global.buffer;
  return value;
}

Value makeConstantBuffer(Draft &draft, DenseElementsAttr elements) {
  auto type = MemRefType::get(elements.getType().getShape(), elements.getElementType());
  return makeGlobalBuffer(
      draft, declareBuffer(draft, type, elements, /*isConstant=*/true, /*isPublic=*/false));
}

} // namespace assay::generate
