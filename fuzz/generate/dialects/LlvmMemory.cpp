// The memory ops of the llvm dialect, on an array that lives only for a few of them.
#include "fuzz/generate/dialects/LlvmOps.h"

using namespace mlir;

namespace assay::generate {
namespace {

class LlvmArray {
public:
  static constexpr int64_t length = 8;

  LlvmArray(Draft &draft, Type element, Value start)
      : draft(draft), element(element), start(start) {}

  /// A load of one byte shows the order of the bytes.
  void load(bool takesByte) const {
    const Value pointer = pointerWithRoom(1);
    draft.offer(draft.create<LLVM::LoadOp>(takesByte ? draft.builder.getI8Type() : element, pointer,
                                           alignment()));
  }

  void fill() const {
    const int64_t byte = isFloat(element) ? 0 : draft.choices.among({0, 1, -1, 64});
    const Value value = makeLlvmInteger(draft, 8, byte);
    if (draft.choices.chance(20))
      draft.create<LLVM::MemsetInlineOp>(start, value, inlineBytesOf(length), /*isVolatile=*/false);
    else
      draft.create<LLVM::MemsetOp>(start, value, bytesOf(length), /*isVolatile=*/false);
  }

  void change() const {
    switch (draft.choices.weighted({4, 2, 2, 3, 2, 1})) {
    case 0:
      return store();
    case 1:
      return move();
    case 2:
      return copyHalf();
    case 3:
      return accessMasked();
    case 4:
      return isInteger(element) ? updateAtomically() : store();
    default:
      return measure();
    }
  }

private:
  unsigned alignment() const { return draft.widthOf(element) / 8; }
  Value bytesOf(int64_t count) const { return makeLlvmInteger(draft, 64, count * alignment()); }

  IntegerAttr inlineBytesOf(int64_t count) const {
    return draft.builder.getI64IntegerAttr(count * alignment());
  }

  Value scatteredPointers(int64_t lanes) const {
    const auto positions = llvm::map_to_vector(llvm::seq(lanes), [&](int64_t) {
      return static_cast<int32_t>(draft.choices.below(length));
    });
    const Value indices = draft.create<LLVM::ConstantOp>(draft.builder.getI32VectorAttr(positions));
    return draft.create<LLVM::GEPOp>(VectorType::get(lanes, start.getType()), element, start,
                                     indices);
  }

  Value pointerTo(LLVM::GEPArg position) const {
    using enum LLVM::GEPNoWrapFlags;
    return draft.create<LLVM::GEPOp>(start.getType(), element, start, ArrayRef(position),
                                     draft.choices.among({none, inbounds, inbounds | nuw}));
  }

  Value pointerWithRoom(int64_t room) const {
    const int64_t last = length - room;
    if (draft.choices.chance(50))
      return pointerTo(static_cast<int32_t>(draft.choices.between(0, last)));
    const Value any = pickVariable(draft, defined(draft.builder.getI64Type()));
    return pointerTo(compute(draft, Arithmetic::And, any, last));
  }

  void store() const {
    const Value value = pickOperand(draft, defined(element));
    draft.create<LLVM::StoreOp>(value, pointerWithRoom(1), alignment());
  }

  void move() const {
    const int64_t count = draft.choices.between(0, 4);
    const Value target = pointerWithRoom(count);
    const Value source = pointerWithRoom(count);
    draft.create<LLVM::MemmoveOp>(target, source, bytesOf(count), /*isVolatile=*/false);
  }

  void copyHalf() const {
    const Value middle = pointerTo(int32_t{length / 2});
    if (draft.choices.chance(30))
      draft.create<LLVM::MemcpyInlineOp>(middle, start, inlineBytesOf(length / 2),
                                         /*isVolatile=*/false);
    else
      draft.create<LLVM::MemcpyOp>(middle, start, bytesOf(length / 2), /*isVolatile=*/false);
  }

  void accessMasked() const {
    constexpr int64_t lanes = 4;
    const Type i1 = draft.builder.getI1Type();
    const Value pointer = pointerWithRoom(lanes);
    const Value vector = makeLlvmVector(draft, lanes, defined(element));
    Value mask;
    if (draft.choices.chance(30)) {
      const Value first = makeLlvmInteger(draft, 32, draft.choices.below(3));
      mask = draft.create<LLVM::GetActiveLaneMaskOp>(
          VectorType::get(lanes, i1), first,
          makeLlvmInteger(draft, 32, draft.choices.between(1, 6)));
    } else {
      mask = makeLlvmVector(draft, lanes, defined(i1));
    }
    const IntegerAttr aligned = draft.builder.getI32IntegerAttr(static_cast<int32_t>(alignment()));
    switch (draft.choices.below(6)) {
    case 4:
      return offerLlvmLane(draft, draft.create<LLVM::masked_gather>(vector.getType(),
                                                                    scatteredPointers(lanes), mask,
                                                                    vector, aligned));
    case 5:
      return void(
          draft.create<LLVM::masked_scatter>(vector, scatteredPointers(lanes), mask, aligned));
    case 0:
      return offerLlvmLane(draft, draft.create<LLVM::MaskedLoadOp>(vector.getType(), pointer, mask,
                                                                   vector, aligned));
    case 1:
      return offerLlvmLane(draft, draft.create<LLVM::masked_expandload>(TypeRange(vector.getType()),
                                                                        pointer, mask, vector));
    case 2:
      return void(draft.create<LLVM::MaskedStoreOp>(vector, pointer, mask, aligned));
    default:
      return void(draft.create<LLVM::masked_compressstore>(vector, pointer, mask));
    }
  }

  void updateAtomically() const {
    using enum LLVM::AtomicBinOp;
    const Value pointer = pointerWithRoom(1);
    const Value operand = pickOperand(draft, defined(element));
    draft.offer(draft.create<LLVM::AtomicRMWOp>(
        draft.choices.among({add, xchg, sub, _and, _or, _xor, max, min, umax, umin}), pointer,
        operand, LLVM::AtomicOrdering::acq_rel));
  }

  void measure() const {
    const Type i64 = draft.builder.getI64Type();
    const Value pointer = pointerWithRoom(1);
    draft.create<LLVM::Prefetch>(pointer, /*rw=*/0, /*hint=*/3, /*cache=*/1);
    const Value address = draft.create<LLVM::PtrToIntOp>(i64, pointer);
    draft.offer(
        draft.create<LLVM::SubOp>(address, draft.create<LLVM::PtrToIntOp>(i64, start).getRes()));
  }

  Draft &draft;
  Type element;
  Value start;
};

} // namespace

/// The pointer, or a copy that has been through a local variable, as in unoptimized code.
static Value perhapsSpilled(Draft &draft, Value pointer) {
  if (!draft.choices.chance(15))
    return pointer;
  const Type type = pointer.getType();
  const Value local = draft.create<LLVM::AllocaOp>(type, type, makeLlvmInteger(draft, 64, 1));
  draft.create<LLVM::StoreOp>(pointer, local);
  return draft.create<LLVM::LoadOp>(type, local);
}

static void emitLlvmLocalArray(Draft &draft) {
  const Type element = pickType(draft, isMachineNumber);
  const Type pointer = LLVM::LLVMPointerType::get(element.getContext());
  const bool isScoped = draft.choices.chance(30);
  const Value stack = isScoped ? Value(draft.create<LLVM::StackSaveOp>(pointer)) : nullptr;
  const Value start = draft.create<LLVM::AllocaOp>(
      pointer, element, makeLlvmInteger(draft, 64, LlvmArray::length), /*alignment=*/8);
  const LlvmArray array(draft, element, isScoped ? start : perhapsSpilled(draft, start));
  if (isScoped)
    draft.create<LLVM::LifetimeStartOp>(start);
  array.fill();
  for (unsigned count = draft.choices.between(1, 4); count > 0; --count) {
    array.change();
    array.load(/*takesByte=*/isInteger(element) && draft.choices.chance(20));
  }
  if (isScoped) {
    draft.create<LLVM::LifetimeEndOp>(start);
    draft.create<LLVM::StackRestoreOp>(stack);
  }
  draft.budget.spend(8 * LlvmArray::length);
}

static void emitLlvmTable(Draft &draft) {
  const Type element = pickType(draft, isMachineNumber);
  auto global = createAtTopLevel<LLVM::GlobalOp>(
      draft, LLVM::LLVMArrayType::get(element, LlvmArray::length), /*isConstant=*/true,
      LLVM::Linkage::Internal, draft.newName('m').getValue(),
      drawElements(draft, RankedTensorType::get(LlvmArray::length, element)), /*alignment=*/8);
  LlvmArray(draft, element, draft.create<LLVM::AddressOfOp>(global)).load(/*takesByte=*/false);
}

void addLlvmMemoryEntries(Table &table) {
  using namespace LLVM;
  addLlvmOp(table,
            namesOf<AllocaOp, GEPOp, LoadOp, StoreOp, MemsetOp, MemcpyOp, MemmoveOp, MaskedLoadOp,
                    MaskedStoreOp, masked_expandload, masked_compressstore, GetActiveLaneMaskOp,
                    AtomicRMWOp, Prefetch, PtrToIntOp, StackSaveOp, StackRestoreOp, LifetimeStartOp,
                    LifetimeEndOp, MemsetInlineOp, MemcpyInlineOp, masked_gather, masked_scatter>(),
            isMachineNumber, 30, emitLlvmLocalArray);
  addLlvmOp(table, namesOf<GlobalOp, AddressOfOp>(), isMachineNumber, 8, emitLlvmTable);
}

} // namespace assay::generate
