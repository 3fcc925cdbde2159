// The `memref` dialect: first the ops that make, free and access buffers, then those that view
// them.

#include "interpreter/core/Layout.h"
#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/Threads.h"
#include "interpreter/semantics/Types.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace assay {

namespace memref = mlir::memref;
using core::InitialValue;
using core::Reg;
using core::Storage;
using mlir::Operation;
using mlir::ShapedType;

/// MLIR does not check that an alignment is a power of two, so take the largest that divides it.
static llvm::Align alignmentOf(std::optional<uint64_t> bytes) {
  return bytes.value_or(0) == 0 ? llvm::Align() : llvm::Align(*bytes & -*bytes);
}

void leaveUninitialized(ModuleLowering &module, GlobalDeclaration &declaration) {
  const auto type = mlir::cast<ShapedType>(declaration.type);
  const mlir::Type elementType = type.getElementType();
  const std::optional<core::ScalarType> element = scalarTypeOf(elementType, module.model());
  const std::optional<llvm::APInt> bits = element ? garbageFor(module, *element) : std::nullopt;
  if (!bits) {
    declaration.initial = InitialValue::Poison;
    return;
  }
  const mlir::Attribute garbage =
      element->isFloat() ? mlir::Attribute(mlir::FloatAttr::get(
                               elementType, llvm::APFloat(element->floatSemantics(), *bits)))
                         : mlir::IntegerAttr::get(elementType, bits->getZExtValue());
  declaration.value = mlir::DenseElementsAttr::get(
      mlir::RankedTensorType::get(type.getShape(), elementType), garbage);
}

static void declareMemRefGlobal(ModuleLowering &module, Operation *op) {
  auto global = mlir::cast<memref::GlobalOp>(op);
  GlobalDeclaration declaration{
      .type = global.getType(), .isMutable = !global.getConstant(), .value = {}, .isBuffer = true};
  declaration.alignment = alignmentOf(global.getAlignment());
  if (global.isExternal())
    declaration.initial = InitialValue::Extern;
  else if (global.isUninitialized())
    leaveUninitialized(module, declaration);
  else
    declaration.value = global.getInitialValueAttr();
  module.declareGlobal(op, declaration);
}

static void lowerGetGlobal(Lowering &lowering, Operation *op) {
  const core::Symbol *global = lowering.symbol(op, "name", core::Symbol::Kind::Global);
  if (!global)
    return;
  const mlir::MemRefType type = mlir::cast<memref::GetGlobalOp>(op).getType();
  Shaped::ofBuffer(lowering, type, lowering.addressOf(global->id),
                   Positions(lowering).constants(type.getShape()))
      .bindTo(op->getResult(0));
  if (lowering.module().program().globals[global->id].isMutable)
    shareWithThreads(lowering, op->getResult(0), type.getMemorySpace());
}

/// A new buffer of bytes that is only viewed at one element type, and freed, has elements of that
/// type.
static std::optional<core::ScalarType> viewedElementOf(Lowering &lowering, mlir::Value bytes) {
  mlir::Type element;
  if (!mlir::isa_and_present<memref::AllocOp, memref::AllocaOp>(bytes.getDefiningOp()))
    return std::nullopt;
  for (Operation *user : bytes.getUsers()) {
    auto view = mlir::dyn_cast<memref::ViewOp>(user);
    if (!lowering.hasSemantics(user) ||
        (view ? element && element != view.getType().getElementType()
              : !mlir::isa<memref::DeallocOp>(user)))
      return std::nullopt;
    if (view)
      element = view.getType().getElementType();
  }
  return element && !mlir::cast<mlir::MemRefType>(bytes.getType()).getMemorySpace()
             ? scalarTypeOf(element, lowering.model())
             : std::nullopt;
}

static Reg countIn(Lowering &lowering, Reg bytes, core::ScalarType element) {
  return lowering.apply(core::Primitive::UDiv, bytes,
                        Positions(lowering).constant(element.widthInMemory() / 8));
}

static void lowerView(Lowering &lowering, Operation *op) {
  auto view = mlir::cast<memref::ViewOp>(op);
  const Positions math(lowering);
  const Shaped source(lowering, view.getSource());
  const std::optional<core::ScalarType> element = viewedElementOf(lowering, view.getSource());
  if (!element &&
      !llvm::all_of(op->getUsers(),
                    llvm::IsaPred<memref::ExtractAlignedPointerAsIndexOp, memref::DimOp>))
    return lowering.lowerOpaque(op, "a 'memref.view' of bytes that are also used in another way");
  Shaped result = Shaped::ofBuffer(lowering, view.getType(), source.storage,
                                   sizesFor(lowering, view.getType(), view.getSizes()));
  if (!element)
    return result.bindTo(view);
  const Reg shift = math.fromIndex(lowering.value(view.getByteShift()));
  result.layout.base = countIn(lowering, shift, *element);
  result.layout.end = math.add(result.layout.base, result.layout.end);
  const Reg size = math.constant(element->widthInMemory() / 8);
  const Reg isBad = lowering.either(
      lowering.either(lowering.isNegative(shift),
                      lowering.notEqual(math.multiply(result.layout.base, size), shift)),
      lowering.apply(core::Primitive::ULess, countIn(lowering, source.sizes()[0], *element),
                     result.layout.end));
  if (lowering.knownBits(isBad) != 0)
    runIf(lowering, isBad,
          [&] { lowering.giveUp(op, "a 'memref.view' that is misaligned, or leaves its buffer"); });
  result.bindTo(view);
}

template <typename AllocOp>
static OpRule allocationRule(Storage storage) {
  return [=](Lowering &lowering, Operation *op) {
    auto alloc = mlir::cast<AllocOp>(op);
    const mlir::MemRefType type = alloc.getType();
    if (!alloc.getSymbolOperands().empty() || !core::canAssignStrides(type))
      return lowering.lowerOpaque(op, quotedName(op) + " with this layout");
    const Registers sizes = sizesFor(lowering, type, alloc.getDynamicSizes());
    const llvm::Align alignment = alignmentOf(alloc.getAlignment());
    if (const std::optional<core::ScalarType> element = viewedElementOf(lowering, alloc)) {
      const Reg buffer =
          lowering.allocate(storage, lowering.filledArray(lowering.uninitialized(*element)),
                            countIn(lowering, sizes[0], *element), alignment);
      return Shaped::ofBuffer(lowering, type, buffer, sizes).bindTo(alloc);
    }
    Shaped::allocate(lowering, type, storage, sizes, alignment).bindTo(alloc);
    shareWithThreads(lowering, alloc, type.getMemorySpace());
  };
}

static void lowerDealloc(Lowering &lowering, Operation *op) {
  const Shaped buffer(lowering, op->getOperand(0));
  lowering.deallocate(buffer.storage,
                      viewedElementOf(lowering, op->getOperand(0)).value_or(buffer.element));
}

// A buffer that is large enough already may stay where it is.
static void lowerRealloc(Lowering &lowering, Operation *op) {
  auto realloc = mlir::cast<memref::ReallocOp>(op);
  const Shaped old(lowering, realloc.getSource());
  const Registers sizes = sizesFor(lowering, realloc.getType(), op->getOperands().drop_front());
  const Reg grows = lowering.apply(core::Primitive::SLess, old.sizes()[0], sizes[0]);
  Slice kept = old.whole();
  kept.sizes[0] = lowering.select(grows, old.sizes()[0], sizes[0]);
  const Registers result = lowering.bindVariables(op->getResults());
  lowering.assign(result, old.sliced(kept).registersFor(realloc.getType()));
  const Reg moves = lowering.chooseIf(lowering.negate(grows), lowering.boolean(true));
  runIf(lowering, moves, [&] {
    const Shaped fresh = Shaped::allocate(lowering, realloc.getType(), Storage::Heap, sizes,
                                          alignmentOf(realloc.getAlignment()));
    fresh.sliced(kept).copyFrom(old.sliced(kept));
    lowering.deallocate(old.storage, old.element);
    lowering.assign(result, fresh.registersFor(realloc.getType()));
  });
}

static void lowerMemRefLoad(Lowering &lowering, Operation *op) {
  auto load = mlir::cast<memref::LoadOp>(op);
  lowering.bind(load.getResult(),
                Shaped(lowering, load.getMemref()).load(positionsOf(lowering, load.getIndices())));
}

static void lowerMemRefStore(Lowering &lowering, Operation *op) {
  auto store = mlir::cast<memref::StoreOp>(op);
  Shaped(lowering, store.getMemref())
      .store(positionsOf(lowering, store.getIndices()), lowering.value(store.getValue()));
}

/// As for `memcpy`, an element may be copied onto itself but onto no other that is copied.
static void forbidOverlap(Lowering &lowering, const Shaped &source, const Shaped &target) {
  const Reg isRead = footprintOf(lowering, source);
  forEachIndex(lowering, source.sizes(), [&](Indices indices) {
    const Reg position = target.positionOf(indices);
    const Reg moves = lowering.notEqual(position, source.positionOf(indices));
    lowering.undefinedIf(lowering.both(moves, lowering.getElement(isRead, position)),
                         "the source and the target of a copy overlap");
  });
}

/// Bufferization often copies a view onto itself, which needs no search for an overlap.
static Reg layoutsDiffer(Lowering &lowering, const Shaped &source, const Shaped &target) {
  Reg differs = lowering.either(lowering.notEqual(source.layout.base, target.layout.base),
                                lowering.notEqual(source.layout.offset, target.layout.offset));
  for (const auto [own, other] : llvm::zip_equal(source.layout.strides, target.layout.strides))
    differs = lowering.either(differs, lowering.notEqual(own, other));
  return differs;
}

static void lowerCopy(Lowering &lowering, Operation *op) {
  const Shaped source(lowering, op->getOperand(0));
  const Shaped target(lowering, op->getOperand(1));
  target.copyFrom(source);
  if (lowering.model().looksForOverlap())
    runIf(lowering, lowering.equal(source.storage, target.storage), [&] {
      runIf(lowering, layoutsDiffer(lowering, source, target),
            [&] { forbidOverlap(lowering, source, target); });
    });
}

/// For an op that depends on a layout which the type leaves open. That layout is unknown if the
/// buffer may or may not be a copy.
static void relyOnLayout(Lowering &lowering, const Shaped &source, mlir::Type type) {
  if (!mlir::cast<mlir::MemRefType>(type).getLayout().isIdentity())
    lowering.needOwn(source.storage, source.element,
                     "the layout of a buffer that may be either a copy or an alias");
}

static bool statesMoreOfLayout(mlir::MemRefType type, mlir::MemRefType other) {
  const core::ConcreteLayout stated = *core::staticLayoutOf(type);
  const core::ConcreteLayout known = *core::staticLayoutOf(other);
  const auto isAdded = [](int64_t number, int64_t earlier) {
    return ShapedType::isStatic(number) && number != earlier;
  };
  return type.getLayout().isIdentity() || isAdded(stated.offset, known.offset) ||
         !llvm::equal(stated.strides, known.strides, std::not_fn(isAdded));
}

static void lowerCast(Lowering &lowering, Operation *op) {
  const Shaped source(lowering, op->getOperand(0));
  const auto sourceType = mlir::cast<mlir::MemRefType>(op->getOperand(0).getType());
  if (statesMoreOfLayout(mlir::cast<mlir::MemRefType>(op->getResult(0).getType()), sourceType))
    relyOnLayout(lowering, source, sourceType);
  castTo(lowering, source, op->getResult(0));
}

static void lowerSubview(Lowering &lowering, Operation *op) {
  auto subview = mlir::cast<memref::SubViewOp>(op);
  const Shaped source(lowering, subview.getSource());
  const Slice slice = sliceOf(lowering, subview);
  for (const Reg number : llvm::concat<const Reg>(slice.offsets, slice.strides))
    lowering.undefinedIfPoison(number, "an offset or a stride is poison");
  source.spoilIf(source.isOutside(slice));
  source.sliced(slice).withDims(keptDims(subview, subview.getType())).bindTo(subview);
}

static void lowerTranspose(Lowering &lowering, Operation *op) {
  auto transpose = mlir::cast<memref::TransposeOp>(op);
  const mlir::AffineMap map = transpose.getPermutation();
  const auto dims =
      llvm::map_to_vector(llvm::seq(map.getNumResults()),
                          [&](unsigned dim) -> int64_t { return map.getDimPosition(dim); });
  Shaped(lowering, transpose.getIn()).withDims(dims).bindTo(transpose);
}

static void lowerMemRefExpandShape(Lowering &lowering, Operation *op) {
  auto expand = mlir::cast<memref::ExpandShapeOp>(op);
  const Positions math(lowering);
  const Shaped source(lowering, expand.getSrc());
  Shaped view = source;
  view.layout.sizes = expandedSizes(lowering, expand, source.sizes());
  view.layout.strides.assign(view.rank(), math.constant(1));
  for (const auto [group, innermost] :
       llvm::zip(expand.getReassociationIndices(), source.layout.strides)) {
    Reg stride = innermost;
    for (const int64_t dim : llvm::reverse(group)) {
      view.layout.strides[dim] = stride;
      stride = math.multiply(stride, view.sizes()[dim]);
    }
  }
  view.bindTo(expand);
}

static void lowerMemRefCollapseShape(Lowering &lowering, Operation *op) {
  auto collapse = mlir::cast<memref::CollapseShapeOp>(op);
  const Positions math(lowering);
  const Shaped source(lowering, collapse.getSrc());
  const bool isContiguous = collapse.getSrcType().getLayout().isIdentity();
  Shaped view = source.withDims({});
  Reg hasGaps = lowering.boolean(false);
  for (const mlir::ReassociationIndices &group : collapse.getReassociationIndices()) {
    Reg size = source.sizes()[group.back()];
    Reg stride = source.layout.strides[group.back()];
    for (const int64_t dim : llvm::drop_begin(llvm::reverse(group))) {
      const Reg outerStride = source.layout.strides[dim];
      if (!isContiguous) {
        // The stride of a unit dimension addresses no element.
        const Reg isUnit = math.orElse(math.isOne(source.sizes()[dim]), math.isOne(size));
        const Reg skips = lowering.notEqual(outerStride, math.multiply(stride, size));
        hasGaps = math.orElse(hasGaps, math.andAlso(skips, lowering.negate(isUnit)));
        stride = lowering.select(math.isOne(size), outerStride, stride);
      }
      size = math.multiply(size, source.sizes()[dim]);
    }
    view.layout.sizes.push_back(size);
    view.layout.strides.push_back(stride);
  }
  if (view.rank() == 0)
    math.requireEqual(math.product(source.sizes()), math.constant(1));
  if (isContiguous)
    return view.bindTo(collapse);
  relyOnLayout(lowering, source, collapse.getSrcType());
  lowering.undefinedIf(math.andAlso(hasGaps, lowering.negate(math.isEmpty(source.sizes()))),
                       "collapsing dimensions that are not contiguous");
  castTo(lowering, view, collapse);
}

static void lowerReinterpretCast(Lowering &lowering, Operation *op) {
  auto cast = mlir::cast<memref::ReinterpretCastOp>(op);
  const Slice slice = sliceOf(lowering, cast);
  Shaped view(lowering, cast.getSource());
  relyOnLayout(lowering, view, cast.getSource().getType());
  view.layout.offset = slice.offsets.front();
  view.layout.sizes.assign(slice.sizes);
  view.layout.strides.assign(slice.strides);
  giveUpIfOutsideBuffer(lowering, view);
  castTo(lowering, view, cast);
}

static void lowerMemRefReshape(Lowering &lowering, Operation *op) {
  const Positions math(lowering);
  Shaped view(lowering, op->getOperand(0));
  const Shaped shape(lowering, op->getOperand(1));
  Registers sizes;
  for (const int64_t dim : llvm::seq(mlir::cast<ShapedType>(op->getResultTypes()[0]).getRank()))
    sizes.push_back(math.fromIndex(shape.load(math.constant(dim))));
  math.checkSizes(sizes);
  math.requireEqual(math.product(sizes), math.product(view.sizes()));
  view.layout.sizes.assign(sizes);
  view.layout.strides = math.rowMajorStrides(sizes);
  view.bindTo(op->getResult(0));
}

// No address has an alignment in the core IR, so a check cannot weigh the promise.
static void lowerAssumeAlignment(Lowering &lowering, Operation *op) {
  if (!lowering.model().isOnlyRun())
    return lowering.lowerOpaque(op, "the promise of " + quotedName(op));
  lowering.bind(op->getResults(), lowering.values(op->getOperands()));
}

static void lowerExtractStridedMetadata(Lowering &lowering, Operation *op) {
  auto metadata = mlir::cast<memref::ExtractStridedMetadataOp>(op);
  const Positions math(lowering);
  const Shaped source(lowering, metadata.getSource());
  source.withDims({}).bindTo(metadata.getBaseBuffer());

  // MLIR's own lowerings disagree on an offset or a stride that addresses no element.
  const Reg isEmpty = math.isEmpty(source.sizes());
  const auto approximateIf = [&](Reg condition, Reg number, int64_t stated) {
    if (ShapedType::isStatic(stated) || lowering.knownBits(condition) == 0)
      return number;
    return lowering.select(condition, lowering.approximate(number, 0), number);
  };
  const core::ConcreteLayout known = *core::staticLayoutOf(metadata.getSource().getType());
  relyOnLayout(lowering, source, metadata.getSource().getType());
  Registers numbers{approximateIf(isEmpty, source.layout.offset, known.offset)};
  numbers.append(source.layout.sizes);
  for (const auto [size, stride, stated] :
       llvm::zip_equal(source.sizes(), source.layout.strides, known.strides))
    numbers.push_back(approximateIf(math.orElse(isEmpty, math.isOne(size)), stride, stated));
  lowering.bind(op->getResults().drop_front(), indicesOf(lowering, numbers));
}

void addMemRefSemantics(Semantics &semantics) {
  semantics.addDeclaration(
      "memref.global",
      {"sym_name", "sym_visibility", "type", "initial_value", "constant", "alignment"},
      declareMemRefGlobal);
  semantics.addShaped("memref.get_global", {"name"}, lowerGetGlobal);
  semantics.addShaped("memref.alloc", {"alignment"},
                      allocationRule<memref::AllocOp>(Storage::Heap));
  semantics.addShaped("memref.alloca", {"alignment"},
                      allocationRule<memref::AllocaOp>(Storage::Stack));
  semantics.addForAnyType("memref.alloca_scope", {}, [](Lowering &lowering, Operation *op) {
    lowering.bind(op->getResults(), lowering.runRegion(op->getRegion(0), {}));
  });
  semantics.addForAnyType("memref.alloca_scope.return", {}, &Lowering::exitRegion);
  semantics.addShaped("memref.dealloc", {}, lowerDealloc);
  semantics.addShaped("memref.load", {"nontemporal"}, lowerMemRefLoad);
  semantics.addShaped("memref.store", {"nontemporal"}, lowerMemRefStore);
  semantics.addBulk("memref.copy", {}, lowerCopy);
  semantics.addShaped("memref.dim", {}, lowerDim);
  semantics.addShaped("memref.rank", {}, lowerRank);

  const KnownAttributes slice{"static_offsets", "static_sizes", "static_strides"};
  semantics.addShaped("memref.cast", {}, lowerCast);
  semantics.addShaped("memref.subview", slice, lowerSubview);
  semantics.addShaped("memref.transpose", {"permutation"}, lowerTranspose);
  semantics.addShaped("memref.expand_shape", {"reassociation", "static_output_shape"},
                      lowerMemRefExpandShape);
  semantics.addShaped("memref.collapse_shape", {"reassociation"}, lowerMemRefCollapseShape);
  semantics.addShaped("memref.reinterpret_cast", slice, lowerReinterpretCast);
  semantics.addShaped("memref.extract_strided_metadata", {}, lowerExtractStridedMetadata);
  semantics.addShaped("memref.view", {}, lowerView);
  semantics.addShaped("memref.reshape", {}, lowerMemRefReshape);
  semantics.addBulk("memref.realloc", {"alignment"}, lowerRealloc);
  semantics.addShaped("memref.assume_alignment", {"alignment"}, lowerAssumeAlignment);
  semantics.addShaped("memref.prefetch", {"isWrite", "localityHint", "isDataCache"},
                      [](Lowering &, Operation *) {});
  semantics.allowLanes("memref.get_global memref.alloc memref.alloca memref.dealloc memref.load "
                       "memref.store memref.copy memref.dim memref.rank memref.cast memref.subview "
                       "memref.transpose");
}

} // namespace assay
