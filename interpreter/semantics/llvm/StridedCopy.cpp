// The runtime's `memrefCopy`, which `memref.copy` becomes unless both sides are contiguous. Its
// arguments are addresses of descriptors. No object holds a pointer, so each is traced back to the
// value that was spilled for this call alone:
//
//     store %descriptor, %inner
//     store {rank, %inner}, %outer
//     call @memrefCopy(%elementSize, %outer, ...)

#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/llvm/Parts.h"
#include "interpreter/semantics/llvm/Pointer.h"
#include "interpreter/semantics/llvm/PointerClasses.h"

namespace assay::llvm_dialect {

using core::Reg;
using mlir::Operation;

/// The other user of a value that has two uses, or null.
static Operation *otherUserOf(mlir::Value value, Operation *user) {
  if (!value.hasNUses(2))
    return nullptr;
  Operation *first = *value.user_begin();
  return first == user ? *std::next(value.user_begin()) : first;
}

/// What a slot on the stack holds at `call`, if `reader` is its only user but for one store.
static mlir::Value contentsOf(mlir::Value slot, Operation *reader, Operation *call) {
  auto alloca = slot.getDefiningOp<LLVM::AllocaOp>();
  auto store = mlir::dyn_cast_if_present<LLVM::StoreOp>(otherUserOf(slot, reader));
  return alloca && store && constantOf(alloca.getArraySize()) == 1 && store.getAddr() == slot &&
                 store.getValue().getType() == alloca.getElemType() &&
                 alloca->getBlock() == call->getBlock() && store->getBlock() == call->getBlock() &&
                 store->isBeforeInBlock(call) &&
                 std::none_of(alloca->getIterator(), call->getIterator(),
                              [](Operation &op) { return mlir::isa<LLVM::StackRestoreOp>(op); })
             ? store.getValue()
             : nullptr;
}

mlir::Value spilledDescriptorOf(Operation *call, unsigned operand) {
  const mlir::Value unranked = contentsOf(call->getOperand(operand), call, call);
  auto withAddress = unranked ? unranked.getDefiningOp<LLVM::InsertValueOp>() : nullptr;
  auto withRank =
      withAddress ? withAddress.getContainer().getDefiningOp<LLVM::InsertValueOp>() : nullptr;
  const std::optional<int64_t> rank = withRank ? constantOf(withRank.getValue()) : std::nullopt;
  if (!rank || !llvm::isUInt<8>(*rank) || !unranked.hasOneUse() ||
      withAddress.getPosition() != llvm::ArrayRef<int64_t>(1) ||
      withRank.getPosition() != llvm::ArrayRef<int64_t>(int64_t{0}))
    return nullptr;
  const mlir::Type number = call->getOperand(0).getType();
  const mlir::Type pointer = call->getOperand(operand).getType();
  llvm::SmallVector<mlir::Type, 5> members{pointer, pointer, number};
  members.append(*rank == 0 ? 0 : 2, LLVM::LLVMArrayType::get(number, *rank));
  const mlir::Value descriptor = contentsOf(withAddress.getValue(), withAddress, call);
  const auto recordOf = [&](llvm::ArrayRef<mlir::Type> types) {
    return LLVM::LLVMStructType::getLiteral(call->getContext(), types);
  };
  return descriptor && unranked.getType() == recordOf({number, pointer}) &&
                 descriptor.getType() == recordOf(members)
             ? descriptor
             : nullptr;
}

bool isStridedCopy(ModuleLowering &module, Operation *op) {
  auto call = mlir::dyn_cast_if_present<LLVM::CallOp>(op);
  const core::Symbol *callee =
      call && call.getCallee() == "memrefCopy" ? plainCalleeOf(module, call) : nullptr;
  if (!callee || !isRuntimeFunction(module, *callee) || module.findUnknownFlag(op))
    return false;
  const mlir::Value source = spilledDescriptorOf(op, 1), target = spilledDescriptorOf(op, 2);
  return source && target && source.getType() == target.getType();
}

bool spillsForStridedCopy(ModuleLowering &module, LLVM::StoreOp store) {
  Operation *reader = otherUserOf(store.getAddr(), store);
  if (mlir::isa_and_present<LLVM::InsertValueOp>(reader) && reader->hasOneUse())
    if (auto outer = mlir::dyn_cast<LLVM::StoreOp>(*reader->user_begin()))
      reader = outer.getValue().getDefiningOp() == reader ? otherUserOf(outer.getAddr(), outer)
                                                          : nullptr;
  return isStridedCopy(module, reader);
}

namespace {

struct StridedSide {
  /// In granules from the aligned pointer. The last index counts the granules of an element.
  Reg distanceOf(const Positions &math, Indices indices, Reg length) const {
    Reg elements = numbers.front();
    for (const auto [index, stride] : llvm::zip(indices, Indices(numbers).take_back(rank())))
      elements = math.add(elements, math.multiply(index, stride));
    return math.add(math.multiply(elements, length), indices.back());
  }
  size_t rank() const { return numbers.size() / 2; }

  Pointee memory;
  /// The offset, the sizes and the strides.
  Registers numbers;
};

} // namespace

static std::optional<StridedSide> stridedSideOf(Lowering &lowering, mlir::Value descriptor) {
  const Registers all = lowering.values(descriptor);
  Indices rest = all;
  Pointer::take(rest);
  Pointer::take(rest);
  const std::optional<Pointee> memory = Pointee::of(lowering, descriptor, /*number=*/1);
  return memory ? std::optional(StridedSide{*memory, Registers(rest)}) : std::nullopt;
}

void lowerStridedCopy(Lowering &lowering, Operation *call) {
  if (!isStridedCopy(lowering.module(), call))
    return giveUpOnPointers(lowering, " of descriptors that lie in memory");
  const std::optional<StridedSide> source = stridedSideOf(lowering, spilledDescriptorOf(call, 1));
  const std::optional<StridedSide> target =
      source ? stridedSideOf(lowering, spilledDescriptorOf(call, 2)) : std::nullopt;
  if (!source || !target)
    return;
  const Positions math(lowering);
  const Reg length = source->memory.lengthOfBytes(lowering.value(call->getOperand(0)));
  Registers sizes(Indices(source->numbers).slice(1, source->rank()));
  sizes.push_back(length);
  math.checkSizes(sizes);
  forEachIndex(lowering, sizes, [&](Indices indices) {
    const Reg from = source->distanceOf(math, indices, length);
    const Reg to = target->distanceOf(math, indices, length);
    source->memory.require(from, math.constant(1));
    target->memory.require(to, math.constant(1));
    target->memory.write(to, source->memory.read(from, source->memory.granule));
  });
}

} // namespace assay::llvm_dialect
