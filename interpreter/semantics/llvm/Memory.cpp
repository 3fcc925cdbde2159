// The ops of `llvm` that make, address and access memory. Pointer.h has the model.

#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/llvm/Parts.h"
#include "interpreter/semantics/llvm/Pointer.h"
#include "interpreter/semantics/llvm/PointerClasses.h"

namespace assay::llvm_dialect {
namespace {

using core::Reg;
using core::ScalarType;
using mlir::Operation;
using enum core::Primitive;

/// The memref that a global of nested arrays of scalars stands for, or null.
mlir::MemRefType bufferTypeOf(mlir::Type type) {
  llvm::SmallVector<int64_t> sizes;
  while (const auto array = mlir::dyn_cast<LLVM::LLVMArrayType>(type)) {
    sizes.push_back(static_cast<int64_t>(array.getNumElements() & INT64_MAX));
    type = array.getElementType();
  }
  return type.isIntOrFloat() && core::countElements(sizes) ? mlir::MemRefType::get(sizes, type)
                                                           : nullptr;
}

/// The initial value as elements, or null.
mlir::Attribute elementsOf(mlir::Attribute value, mlir::MemRefType type) {
  const auto tensor = mlir::RankedTensorType::get(type.getShape(), type.getElementType());
  if (const auto text = mlir::dyn_cast<mlir::StringAttr>(value))
    return mlir::DenseElementsAttr::get(tensor, llvm::ArrayRef(text.data(), text.size()));
  const auto typed = mlir::dyn_cast<mlir::TypedAttr>(value);
  if (typed && typed.getType() == type.getElementType() &&
      mlir::isa<mlir::IntegerAttr, mlir::FloatAttr>(value))
    return mlir::DenseElementsAttr::get(tensor, value);
  return mlir::dyn_cast<mlir::ElementsAttr>(value);
}

/// The global's value, also if an initializer merely returns a constant. May be null.
mlir::Attribute initialValueOf(LLVM::GlobalOp global, mlir::MemRefType type) {
  mlir::Block *initializer = global.getInitializerBlock();
  if (!initializer || !type)
    return global.getValueOrNull();
  Operation *source = initializer->getTerminator()->getOperand(0).getDefiningOp();
  if (mlir::isa_and_present<LLVM::ZeroOp>(source))
    return mlir::Builder(type.getContext())
        .getZeroAttr(mlir::RankedTensorType::get(type.getShape(), type.getElementType()));
  auto constant = mlir::dyn_cast_if_present<LLVM::ConstantOp>(source);
  return constant ? constant.getValue() : nullptr;
}

void declareGlobal(ModuleLowering &module, Operation *op) {
  auto global = mlir::cast<LLVM::GlobalOp>(op);
  const mlir::MemRefType type = bufferTypeOf(global.getType());
  const mlir::Attribute value = initialValueOf(global, type);
  const bool isLocal =
      llvm::is_contained({LLVM::Linkage::Private, LLVM::Linkage::Internal}, global.getLinkage());
  mlir::Block *initializer = global.getInitializerBlock();
  const bool isUndefined = initializer && mlir::isa<LLVM::UndefOp>(initializer->front()) &&
                           initializer->getOperations().size() == 2;
  if (!type || (initializer && !isUndefined && !value) || (value && !elementsOf(value, type)) ||
      global.getAddrSpace() != 0 || global.getThreadLocal_() || global.getExternallyInitialized() ||
      (!isLocal && global.getLinkage() != LLVM::Linkage::External)) {
    module.declareOpaque(op);
    return;
  }
  GlobalDeclaration declaration{
      .type = type,
      .isMutable = !global.getConstant(),
      .value = value ? elementsOf(value, type) : nullptr,
      .isBuffer = true,
      .alignment = llvm::MaybeAlign(global.getAlignment().value_or(0)).valueOrOne(),
      .isLocal = isLocal};
  if (isUndefined || (isLocal && !value))
    leaveUninitialized(module, declaration);
  else if (!value)
    declaration.initial = core::InitialValue::Extern;
  module.declareGlobal(op, declaration);
}

void lowerAddressOf(Lowering &lowering, Operation *op) {
  // An address that nothing uses is harmless even if the global has no semantics.
  if (op->use_empty())
    return Pointer::null(lowering).bindTo(lowering, op->getResult(0));
  const core::Symbol *symbol = lowering.symbol(op, "global_name", core::Symbol::Kind::Global);
  if (!symbol)
    return;
  const core::Global &global = lowering.module().program().globals[symbol->id];
  Pointer::to(lowering, lowering.addressOf(symbol->id),
              Positions(lowering).constant(*global.length()),
              std::max<uint64_t>(global.alignment.value(), bytesOf(global.type.element())))
      .bindTo(lowering, op->getResult(0));
}

void lowerAlloca(Lowering &lowering, Operation *op) {
  auto alloca = mlir::cast<LLVM::AllocaOp>(op);
  const TypeLayout layout(op);
  const std::optional<int64_t> stride = layout.strideOf(alloca.getElemType());
  const std::optional<ScalarType> granule =
      lowering.module().fact<PointerClasses>().granuleOf(alloca);
  if (!stride || !granule)
    return giveUpOnPointers(lowering, " of this type");
  const Positions math(lowering);
  const Reg count =
      lowering.resize(ZExt, lowering.value(alloca.getArraySize()), core::positionType);
  math.checkSizes({count, math.constant(*stride)});
  const int64_t size = bytesOf(*granule);
  const Reg length =
      *stride % size == 0
          ? math.multiply(count, math.constant(*stride / size))
          : lowering.apply(UDiv, math.multiply(count, math.constant(*stride)), math.constant(size));
  const uint64_t stated = alloca.getAlignment().value_or(0);
  const uint64_t alignment = stated != 0
                                 ? stated
                                 : std::max<uint64_t>(layout.alignmentOf(alloca.getElemType()),
                                                      *stride % size == 0 ? size : 1);
  const Reg object = lowering.allocate(
      core::Storage::Stack, lowering.filledArray(lowering.uninitialized(*granule)), length);
  Pointer::to(lowering, object, length, alignment).bindTo(lowering, alloca);
}

/// Whether each use of the pointer is undefined unless it is a multiple of `bytes`.
bool isOnlyAccessedAligned(mlir::Value pointer, int64_t bytes) {
  return llvm::all_of(pointer.getUsers(), [&](Operation *user) {
    const auto store = mlir::dyn_cast<LLVM::StoreOp>(user);
    if (!mlir::isa<LLVM::LoadOp>(user) && (!store || user->getOperand(0) == pointer))
      return false;
    const auto stated = user->getAttrOfType<mlir::IntegerAttr>("alignment");
    const mlir::Type type = (store ? user->getOperand(0) : user->getResult(0)).getType();
    return (stated && stated.getInt() != 0 ? stated.getInt() : TypeLayout(user).alignmentOf(type)) %
               bytes ==
           0;
  });
}

/// The pointer that the op gives, in this lane if its indices are vectors. None if it gives up.
std::optional<Pointer> advance(Lowering &lowering, LLVM::GEPOp address, Indices lane = {}) {
  const std::optional<ScalarType> granule =
      lowering.module().fact<PointerClasses>().granuleOf(address.getBase());
  const auto steps = TypeLayout(address).stepsOf(address);
  const auto isWhole = [&](const TypeLayout::Step &step) {
    return step.bytes % bytesOf(*granule) == 0;
  };
  // A stride in bytes, as in a descriptor, may leave the elements only to be misaligned.
  const bool countsBytes = granule && steps && steps->size() == 1 && steps->front().bytes == 1 &&
                           bytesOf(*granule) != 1 && llvm::isPowerOf2_64(bytesOf(*granule)) &&
                           lane.empty() && isOnlyAccessedAligned(address, bytesOf(*granule));
  if (!countsBytes && (!granule || !steps || !llvm::all_of(*steps, isWhole))) {
    giveUpOnPointers(lowering, " that may point inside an element");
    return std::nullopt;
  }

  const Positions math(lowering);
  const auto has = [&](LLVM::GEPNoWrapFlags flag) {
    return bitEnumContainsAll(address.getNoWrapFlags(), flag);
  };
  Pointer pointer = Pointer::of(lowering, address.getBase());
  Reg isBad = lowering.boolean(false);
  for (const TypeLayout::Step &step : *steps) {
    const Reg stride = math.constant(countsBytes ? 1 : step.bytes / bytesOf(*granule));
    Reg index = step.index ? lowering.value(step.index) : math.constant(1);
    index = math.fromIndex(index.type.isArray() ? lowering.getElement(index, lane[0]) : index);
    if (countsBytes) {
      const Reg shift = math.constant(llvm::Log2_64(bytesOf(*granule)));
      const Reg whole = lowering.apply(AShr, index, shift);
      index = lowering.poisonIf(lowering.notEqual(lowering.apply(Shl, whole, shift), index), whole);
    }
    const Reg distance = math.multiply(index, stride);
    if (lowering.knownBits(distance) == 0)
      continue;
    pointer.position = math.add(pointer.position, distance);
    if (has(LLVM::GEPNoWrapFlags::nusw) && lowering.knownBits(stride) != 1)
      isBad = math.orElse(isBad, lowering.apply(SMulOverflows, index, stride));
    if (has(LLVM::GEPNoWrapFlags::nuw))
      isBad = math.orElse(isBad, lowering.isNegative(distance));
    if (has(LLVM::GEPNoWrapFlags::inbounds))
      isBad = math.orElse(
          isBad,
          math.andAlso(lowering.negate(lowering.isZero(distance)),
                       lowering.either(lowering.apply(SLess, pointer.position, pointer.base),
                                       lowering.apply(SLess, pointer.end, pointer.position))));
  }
  // Addresses wrap at the width of the pointer's index.
  const uint64_t width = mlir::DataLayout::closest(address)
                             .getTypeIndexBitwidth(address.getBase().getType())
                             .value_or(core::positionType.width());
  if (width < core::positionType.width()) {
    const Reg unused = math.constant(static_cast<int64_t>(core::positionType.width() - width +
                                                          llvm::Log2_64(bytesOf(*granule))));
    pointer.position = lowering.apply(AShr, lowering.apply(Shl, pointer.position, unused), unused);
  }
  pointer.position = lowering.poisonIf(isBad, pointer.position);
  return pointer;
}

bool hasKnownOperands(Lowering &lowering, LLVM::GEPOp address) {
  return llvm::none_of(address->getOperandTypes(),
                       [&](mlir::Type type) { return isOpaqueType(type, lowering.model()); });
}

/// A vector of pointers has no registers. It has semantics if one `getelementptr` makes it, for
/// gathers and scatters alone, which then compute each lane. Returns that op, or null.
LLVM::GEPOp lanesOfPointers(Lowering &lowering, mlir::Value pointers) {
  auto address = pointers.getDefiningOp<LLVM::GEPOp>();
  const auto isAccess = [&](Operation *user) {
    return mlir::isa<LLVM::masked_gather, LLVM::masked_scatter>(user) &&
           user->getParentRegion() == pointers.getParentRegion() && lowering.hasSemantics(user);
  };
  return address && hasKnownOperands(lowering, address) && lowering.hasSemantics(address) &&
                 llvm::all_of(pointers.getUsers(), isAccess)
             ? address
             : nullptr;
}

void lowerGetElementPtr(Lowering &lowering, Operation *op) {
  auto address = mlir::cast<LLVM::GEPOp>(op);
  const bool isVector = mlir::isa<mlir::VectorType>(address.getType());
  if (isVector ? !lanesOfPointers(lowering, address) : !hasKnownOperands(lowering, address))
    return lowering.lowerOpaque(op, llvm::formatv("{0} on {1}", quotedName(op), address.getType()));
  if (isVector)
    return lowering.bind(address, lowering.token(lowering.typeOf(address), 0));
  if (const std::optional<Pointer> pointer = advance(lowering, address))
    pointer->bindTo(lowering, address);
}

/// A load or a store of a value, which may be an aggregate.
class Transfer {
public:
  /// Gives up on the op, and returns nothing, if the value does not lie in whole granules.
  static std::optional<Transfer> of(Lowering &lowering, mlir::Value pointer, mlir::Type type) {
    const std::optional<Pointee> pointee = Pointee::of(lowering, pointer);
    if (!pointee)
      return std::nullopt;
    Transfer transfer{lowering, *pointee, type, TypeLayout(lowering.source()).runsOf(type)};
    const auto fits = [&](const TypeLayout::Run &run) {
      const std::optional<ScalarType> scalar = scalarTypeOf(run.scalar, lowering.model());
      // LLVM packs the lanes of a vector bit by bit.
      return scalar && pointee->lengthOf(*scalar) && run.offset % bytesOf(pointee->granule) == 0 &&
             (run.lanes <= 1 || scalar->width() == scalar->widthInMemory());
    };
    if (!transfer.runs.empty() && llvm::all_of(transfer.runs, fits))
      return transfer;
    giveUpOnPointers(lowering, hasBytePointer(type, lowering.model()) ? " of a pointer"
                                                                      : " of a part of an element");
    return std::nullopt;
  }

  void requireAll(std::optional<uint64_t> alignment) const {
    const TypeLayout::Run &last = runs.back();
    const Positions math(lowering);
    pointee.require(math.constant(0),
                    distanceOf(last, math.constant(std::max<int64_t>(last.lanes, 1))));
    pointee.requireAlignment(
        alignment.value_or(0) != 0 ? *alignment : TypeLayout(lowering.source()).alignmentOf(type));
  }

  /// For a vector: the distance of the lane from the pointer, which must be in bounds.
  Reg requireLane(Reg lane) const {
    if (const auto stated = lowering.source()->getAttrOfType<mlir::IntegerAttr>("alignment"))
      pointee.requireAlignment(stated.getInt());
    const Reg distance = distanceOf(runs.front(), lane);
    pointee.require(distance, distanceOf(runs.front(), Positions(lowering).constant(1)));
    return distance;
  }

  /// Calls `visit` on each scalar, with the number of its register and its position in an array.
  void forEachScalar(
      llvm::function_ref<void(size_t, std::optional<Reg> lane, Reg distance)> visit) const {
    const Positions math(lowering);
    llvm::ArrayRef<TypeLayout::Run> rest = runs;
    for (const auto [number, leaf] : llvm::enumerate(leavesOf(type, lowering.model()))) {
      const mlir::ShapedType held = heldTypeOf(leaf, lowering.model());
      if (!held)
        visit(number, std::nullopt, distanceOf(rest.consume_front(), math.constant(0)));
      for (int64_t done = 0; held && done < held.getNumElements();
           done += rest.consume_front().lanes)
        forEachIndex(lowering, math.constant(rest.front().lanes), [&](Indices lane) {
          visit(number, math.add(math.constant(done), lane[0]), distanceOf(rest.front(), lane[0]));
        });
    }
  }

  Lowering &lowering;
  Pointee pointee;
  mlir::Type type;
  llvm::SmallVector<TypeLayout::Run> runs;

private:
  Reg distanceOf(const TypeLayout::Run &run, Reg lane) const {
    const Positions math(lowering);
    const int64_t length = *pointee.lengthOf(*scalarTypeOf(run.scalar, lowering.model()));
    return math.add(math.constant(run.offset / bytesOf(pointee.granule)),
                    math.multiply(lane, math.constant(length)));
  }
};

template <typename AccessOp>
std::optional<Transfer> checkedTransfer(Lowering &lowering, AccessOp op, mlir::Type type) {
  if (op.getOrdering() != LLVM::AtomicOrdering::not_atomic) {
    giveUpOnPointers(lowering, " that is atomic");
    return std::nullopt;
  }
  std::optional<Transfer> transfer = Transfer::of(lowering, op.getAddr(), type);
  if (transfer)
    transfer->requireAll(op.getAlignment());
  return transfer;
}

void lowerLoad(Lowering &lowering, Operation *op) {
  auto load = mlir::cast<LLVM::LoadOp>(op);
  const std::optional<Transfer> transfer = checkedTransfer(lowering, load, load.getType());
  if (!transfer)
    return;
  Registers parts;
  for (const ScalarType type : registerTypesOf(load.getType(), lowering.model()))
    parts.push_back(type.isArray() ? lowering.filledArray(lowering.poison(type.element()))
                                   : Reg{.type = type});
  transfer->forEachScalar([&](size_t number, std::optional<Reg> lane, Reg distance) {
    const Reg value = transfer->pointee.read(distance, parts[number].type.element());
    if (lane)
      lowering.setElement(parts[number], *lane, value);
    else
      parts[number] = value;
  });
  lowering.bind(op->getResults(), parts);
}

void lowerStore(Lowering &lowering, Operation *op) {
  auto store = mlir::cast<LLVM::StoreOp>(op);
  if (!store.getVolatile_() && spillsForStridedCopy(lowering.module(), store))
    return;
  const Registers parts = lowering.values(store.getValue());
  if (const std::optional<Transfer> transfer =
          checkedTransfer(lowering, store, store.getValue().getType()))
    transfer->forEachScalar([&](size_t number, std::optional<Reg> lane, Reg distance) {
      transfer->pointee.write(distance,
                              lane ? lowering.getElement(parts[number], *lane) : parts[number]);
    });
}

/// The operands are the pointer, the mask and perhaps the other lanes. With `isPacked`, the active
/// lanes lie next to each other in memory.
OpRule maskedLoadRule(bool isPacked) {
  return [=](Lowering &lowering, Operation *op) {
    const std::optional<Transfer> transfer =
        Transfer::of(lowering, op->getOperand(0), op->getResultTypes()[0]);
    if (!transfer)
      return;
    const Shaped result = op->getNumOperands() > 2 ? Shaped(lowering, op->getOperand(2)).writable()
                                                   : Shaped::blankFor(lowering, op->getResult(0));
    forEachActiveLane(lowering, Shaped(lowering, op->getOperand(1)), [&](Reg lane, Reg earlier) {
      result.set(lane, transfer->pointee.read(transfer->requireLane(isPacked ? earlier : lane),
                                              result.element));
    });
    result.bindTo(op->getResult(0));
  };
}

/// The operands are the value, the pointer and the mask.
OpRule maskedStoreRule(bool isPacked) {
  return [=](Lowering &lowering, Operation *op) {
    const Shaped value(lowering, op->getOperand(0));
    if (const std::optional<Transfer> transfer =
            Transfer::of(lowering, op->getOperand(1), op->getOperandTypes()[0]))
      forEachActiveLane(lowering, Shaped(lowering, op->getOperand(2)), [&](Reg lane, Reg earlier) {
        transfer->pointee.write(transfer->requireLane(isPacked ? earlier : lane), value.get(lane));
      });
  };
}

/// Runs `access` on the memory behind each active lane of the pointers, in order.
template <typename AccessOp>
void forEachPointer(Lowering &lowering, AccessOp op, LLVM::GEPOp address, mlir::Type vector,
                    llvm::function_ref<void(const Pointee &, Reg lane)> access) {
  const std::optional<Transfer> first =
      Transfer::of(lowering, address.getBase(), mlir::getElementTypeOrSelf(vector));
  if (!first)
    return;
  const Shaped mask(lowering, op.getMask());
  const Positions math(lowering);
  countedLoop(lowering, {math.constant(0), mask.sizes()[0], math.constant(1)},
              [&](Reg lane, NextIteration next) {
                lowering.leaveIf(lowering.negate(mask.get(lane)), next);
                const std::optional<Pointer> pointer = advance(lowering, address, lane);
                if (!pointer)
                  return;
                Transfer transfer = *first;
                transfer.pointee.pointer = *pointer;
                transfer.requireAll(op.getAlignment());
                access(transfer.pointee, lane);
                next();
              });
}

void lowerMaskedGather(Lowering &lowering, Operation *op) {
  auto gather = mlir::cast<LLVM::masked_gather>(op);
  const LLVM::GEPOp address = lanesOfPointers(lowering, gather.getPtrs());
  if (!address)
    return lowering.lowerOpaque(op, quotedName(op) + " on such pointers");
  if (isOpaqueType(gather.getType(), lowering.model()))
    return giveUpOnPointers(lowering, " of this type");
  const Shaped result = gather.getPassThru().empty()
                            ? Shaped::blankFor(lowering, gather)
                            : Shaped(lowering, gather.getPassThru().front()).writable();
  forEachPointer(lowering, gather, address, gather.getType(), [&](const Pointee &source, Reg lane) {
    result.set(lane, source.read(Positions(lowering).constant(0), result.element));
  });
  if (!lowering.isTerminated())
    result.bindTo(gather);
}

void lowerMaskedScatter(Lowering &lowering, Operation *op) {
  auto scatter = mlir::cast<LLVM::masked_scatter>(op);
  const LLVM::GEPOp address = lanesOfPointers(lowering, scatter.getPtrs());
  const mlir::Type type = scatter.getValue().getType();
  if (!address)
    return lowering.lowerOpaque(op, quotedName(op) + " on such pointers");
  if (isOpaqueType(type, lowering.model()))
    return giveUpOnPointers(lowering, " of this type");
  const Shaped value(lowering, scatter.getValue());
  forEachPointer(lowering, scatter, address, type, [&](const Pointee &target, Reg lane) {
    target.write(Positions(lowering).constant(0), value.get(lane));
  });
}

/// Runs `body` with the memory behind the first operand and the op's length, unless that is zero.
void onRange(Lowering &lowering, Operation *op,
             llvm::function_ref<void(const Pointee &, Reg length)> body) {
  if (op->getAttrOfType<mlir::BoolAttr>("isVolatile").getValue())
    return giveUpOnPointers(lowering, " that is volatile");
  const std::optional<Pointee> target = Pointee::of(lowering, op->getOperand(0));
  if (!target)
    return;
  const auto stated = op->getAttrOfType<mlir::IntegerAttr>("len");
  const Reg length = target->lengthOfBytes(
      stated ? lowering.constant(ScalarType::integer(stated.getValue().getBitWidth()),
                                 stated.getValue())
             : lowering.value(op->getOperands().back()));
  runIf(lowering, lowering.negate(lowering.isZero(length)), [&] {
    target->require(Positions(lowering).constant(0), length);
    body(*target, length);
  });
}

OpRule copyRule(bool mayOverlap) {
  return [=](Lowering &lowering, Operation *op) {
    onRange(lowering, op, [&](const Pointee &target, Reg length) {
      const Positions math(lowering);
      const Pointee source = *Pointee::of(lowering, op->getOperand(1));
      source.require(math.constant(0), length);
      if (mayOverlap) {
        const Shaped saved = Shaped::generate(lowering, source.granule, length, [&](Indices at) {
          return source.read(at[0], source.granule);
        });
        return forEachIndex(lowering, length,
                            [&](Indices at) { target.write(at[0], saved.get(at)); });
      }
      const Reg gap = lowering.apply(
          Sub, lowering.apply(SMax, source.pointer.position, target.pointer.position),
          lowering.apply(SMin, source.pointer.position, target.pointer.position));
      if (lowering.model().looksForOverlap())
        lowering.undefinedIf(
            lowering.both(lowering.equal(source.pointer.object, target.pointer.object),
                          lowering.both(lowering.negate(lowering.isZero(gap)),
                                        lowering.apply(SLess, gap, length))),
            "the source and the target of a copy overlap");
      forEachIndex(lowering, length,
                   [&](Indices at) { target.write(at[0], source.read(at[0], source.granule)); });
    });
  };
}

void lowerMemset(Lowering &lowering, Operation *op) {
  onRange(lowering, op, [&](const Pointee &target, Reg length) {
    const auto bits = ScalarType::integer(target.granule.widthInMemory());
    const Reg repeated = lowering.apply(
        Mul, lowering.resize(ZExt, lowering.value(op->getOperand(1)), bits),
        lowering.constant(bits, llvm::APInt::getSplat(bits.width(), llvm::APInt(8, 1))));
    const Reg element = lowering.reinterpret(
        lowering.resize(ZExt, repeated, ScalarType::integer(target.granule.width())),
        target.granule);
    forEachIndex(lowering, length, [&](Indices at) { target.write(at[0], element); });
  });
}

// An object that is not alive holds poison.
void lowerLifetime(Lowering &lowering, Operation *op) {
  if (!op->getOperand(0).getDefiningOp<LLVM::AllocaOp>())
    return giveUpOnPointers(lowering, " of anything but an 'llvm.alloca'");
  if (const std::optional<Pointee> target = Pointee::of(lowering, op->getOperand(0)))
    forEachIndex(lowering, target->pointer.end, [&](Indices at) {
      target->write(at[0], mlir::isa<LLVM::LifetimeEndOp>(op)
                               ? lowering.poison(target->granule)
                               : lowering.uninitialized(target->granule));
    });
}

void lowerStackSave(Lowering &lowering, Operation *op) {
  if (!llvm::all_of(op->getUsers(), llvm::IsaPred<LLVM::StackRestoreOp>))
    return giveUpOnPointers(lowering, " whose result is more than restored");
  Pointer token = Pointer::null(lowering);
  token.object = lowering.enterScope();
  token.bindTo(lowering, op->getResult(0));
}

void lowerStackRestore(Lowering &lowering, Operation *op) {
  if (!op->getOperand(0).getDefiningOp<LLVM::StackSaveOp>())
    return giveUpOnPointers(lowering, " of a computed pointer");
  lowering.leaveScope(lowering.value(op->getOperand(0)));
}

void lowerAtomic(Lowering &lowering, Operation *op) {
  auto atomic = mlir::cast<LLVM::AtomicRMWOp>(op);
  const llvm::StringRef name = stringifyEnum(atomic.getBinOp());
  const std::optional<Combiner> combiner = combinerNamed(llvm::StringSwitch<llvm::StringRef>(name)
                                                             .Case("_and", "and")
                                                             .Case("_or", "or")
                                                             .Case("_xor", "xor")
                                                             .Case("fadd", "add")
                                                             .Case("max", "maxs")
                                                             .Case("min", "mins")
                                                             .Case("umax", "maxu")
                                                             .Case("umin", "minu")
                                                             .Case("fmax", "maxnumf")
                                                             .Case("fmin", "minnumf")
                                                             .Case("fmaximum", "maximumf")
                                                             .Case("fminimum", "minimumf")
                                                             .Default(name));
  if ((!combiner && name != "xchg" && name != "sub") || !atomic.getType().isIntOrFloat() ||
      atomic.getOrdering() < LLVM::AtomicOrdering::acq_rel)
    return giveUpOnPointers(lowering, " of this kind or ordering");
  const std::optional<Transfer> transfer =
      Transfer::of(lowering, atomic.getPtr(), atomic.getType());
  if (!transfer)
    return;
  transfer->requireAll(atomic.getAlignment());
  const Reg here = Positions(lowering).constant(0);
  const Reg operand = lowering.value(atomic.getVal());
  const Reg old = transfer->pointee.read(here, operand.type);
  transfer->pointee.write(here, combiner        ? combine(lowering, *combiner, old, operand)
                                : name == "sub" ? lowering.apply(core::Primitive::Sub, old, operand)
                                                : operand);
  lowering.bind(atomic.getResult(), old);
}

} // namespace

void addMemoryOps(Semantics &semantics) {
  semantics.addDeclaration(
      "llvm.mlir.global",
      {"sym_name", "sym_visibility", "global_type", "constant", "value", "alignment"},
      declareGlobal);
  semantics.addCompound("llvm.mlir.addressof", {"global_name"}, lowerAddressOf);
  semantics.addCompound("llvm.alloca", {"alignment", "elem_type"}, lowerAlloca);
  semantics.addForAnyType("llvm.getelementptr", {"elem_type", "rawConstantIndices", "noWrapFlags"},
                          lowerGetElementPtr);

  const KnownAttributes access{"alignment", "ordering", "nontemporal"};
  semantics.addCompound("llvm.load", access, lowerLoad);
  semantics.addCompound("llvm.store", access, lowerStore);
  semantics.addCompound("llvm.atomicrmw", {"alignment", "ordering", "bin_op"}, lowerAtomic);
  semantics.addCompound("llvm.intr.masked.load", access, maskedLoadRule(false));
  semantics.addCompound("llvm.intr.masked.store", access, maskedStoreRule(false));
  semantics.addCompound("llvm.intr.masked.expandload", {}, maskedLoadRule(true));
  semantics.addCompound("llvm.intr.masked.compressstore", {}, maskedStoreRule(true));

  semantics.addForAnyType("llvm.intr.masked.gather", access, lowerMaskedGather);
  semantics.addForAnyType("llvm.intr.masked.scatter", access, lowerMaskedScatter);
  semantics.addCompound("llvm.intr.memcpy.inline", {"isVolatile", "len"}, copyRule(false));
  semantics.addCompound("llvm.intr.memset.inline", {"isVolatile", "len"}, lowerMemset);
  semantics.addCompound("llvm.intr.memcpy", {"isVolatile"}, copyRule(false));
  semantics.addCompound("llvm.intr.memmove", {"isVolatile"}, copyRule(true));
  semantics.addCompound("llvm.intr.memset", {"isVolatile"}, lowerMemset);
  semantics.addCompound("llvm.intr.lifetime.start", {}, lowerLifetime);
  semantics.addCompound("llvm.intr.lifetime.end", {}, lowerLifetime);
  semantics.addCompound("llvm.intr.stacksave", {}, lowerStackSave);
  semantics.addCompound("llvm.intr.stackrestore", {}, lowerStackRestore);
  semantics.addCompound("llvm.intr.prefetch", {"cache", "hint", "rw"},
                        [](Lowering &, Operation *) {});
}

} // namespace assay::llvm_dialect
