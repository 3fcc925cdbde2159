#include "interpreter/semantics/llvm/StackSlots.h"

#include "interpreter/semantics/Types.h"
#include "interpreter/semantics/llvm/Pointer.h"

#include "llvm/ADT/TypeSwitch.h"

namespace assay::llvm_dialect {

using mlir::Operation;

namespace {

/// Follows the address of one allocation to all its uses.
class SlotFinder {
public:
  SlotFinder(ModuleLowering &module, LLVM::AllocaOp local, int64_t size)
      : module(module), local(local), layout(local), size(size) {}

  /// Returns whether each use of an address at this offset allows the promotion.
  bool follow(mlir::Value pointer, int64_t offset) {
    offsets.emplace_back(pointer, offset);
    return llvm::all_of(pointer.getUsers(), [&](Operation *user) {
      if (!runsInLine(user) || !module.findEntry(user) || module.findUnknownFlag(user))
        return false;
      return llvm::TypeSwitch<Operation *, bool>(user)
          .Case([&](LLVM::GEPOp step) { return followStep(step, offset); })
          .Case([&](LLVM::LoadOp load) { return addAccess(load, load.getType(), offset); })
          .Case([&](LLVM::StoreOp store) {
            return store.getValue() != pointer &&
                   addAccess(store, store.getValue().getType(), offset);
          })
          .Case<LLVM::LifetimeStartOp, LLVM::LifetimeEndOp>([&](auto) { return pointer == local; })
          .Case<LLVM::DbgDeclareOp, LLVM::DbgValueOp>([](auto) { return true; })
          .Default(false);
    });
  }

  bool areSlotsApart() const {
    int64_t end = 0;
    return llvm::all_of(slots, [&](const auto &slot) {
      return std::exchange(end, slot.first + *layout.strideOf(slot.second)) <= slot.first;
    });
  }

  StackSlots::Slots slots;
  llvm::SmallVector<std::pair<mlir::Value, int64_t>> offsets;

private:
  /// Whether only sequential control flow lies between the allocation and its user.
  bool runsInLine(Operation *user) const {
    for (; user->getParentRegion() != local->getParentRegion(); user = user->getParentOp())
      if (!llvm::is_contained({"scf.execute_region", "scf.for", "scf.if", "scf.while"},
                              user->getParentOp()->getName().getStringRef()) ||
          module.findUnknownFlag(user->getParentOp()))
        return false;
    return true;
  }

  bool followStep(LLVM::GEPOp op, int64_t offset) {
    constexpr size_t mostAddresses = 256;
    constexpr int64_t largestOffset = int64_t{1} << 32;
    const auto steps = layout.stepsOf(op);
    if (!steps || !isBytePointer(op.getType(), module.model()) || offsets.size() > mostAddresses)
      return false;
    for (const TypeLayout::Step &step : *steps) {
      const std::optional<int64_t> times = step.index ? constantOf(step.index) : 1;
      const std::optional<int64_t> bytes = times ? llvm::checkedMul(*times, step.bytes) : times;
      if (bytes < 0 || bytes > largestOffset - offset)
        return false;
      offset += *bytes;
    }
    return follow(op, offset);
  }

  template <typename AccessOp>
  bool addAccess(AccessOp op, mlir::Type type, int64_t offset) {
    const auto orNatural = [&](std::optional<uint64_t> stated, mlir::Type of) {
      return stated.value_or(0) != 0 ? *stated : layout.alignmentOf(of);
    };
    if (op.getOrdering() != LLVM::AtomicOrdering::not_atomic ||
        isOpaqueType(type, module.model()) || !layout.strideOf(type))
      return false;
    return llvm::MinAlign(orNatural(local.getAlignment(), local.getElemType()), offset) >=
               orNatural(op.getAlignment(), type) &&
           llvm::all_of(layout.runsOf(type), [&](const TypeLayout::Run &run) {
             const int64_t place = offset + run.offset;
             return run.lanes == 0 &&
                    (place + *layout.strideOf(run.scalar) > size ||
                     slots.try_emplace(place, run.scalar).first->second == run.scalar);
           });
  }

  ModuleLowering &module;
  LLVM::AllocaOp local;
  TypeLayout layout;
  int64_t size;
};

/// Gives each slot the contents of fresh memory.
void clearSlots(Lowering &lowering, Operation *local, const StackSlots::Slots &slots) {
  for (const auto &[offset, type] : slots)
    for (const core::Reg part : lowering.stackSlots.at({local, offset}))
      lowering.assign(part, isBytePointer(type, lowering.model())
                                ? lowering.poison(part.type)
                                : lowering.uninitialized(part.type));
}

/// No access reads the registers of such an address.
bool lowerSlotAddress(Lowering &lowering, Operation *op) {
  const auto &promoted = lowering.module().fact<StackSlots>();
  if (!promoted.isAddress(op->getResult(0)))
    return false;
  Pointer::null(lowering).bindTo(lowering, op->getResult(0));
  if (const StackSlots::Slots *slots = promoted.slotsOf(op)) {
    for (const auto &[offset, type] : *slots)
      lowering.stackSlots[{op, offset}] = lowering.variables(type);
    clearSlots(lowering, op, *slots);
  }
  return true;
}

bool lowerLifetimeOfSlots(Lowering &lowering, Operation *op) {
  Operation *local = op->getOperand(0).getDefiningOp();
  const StackSlots::Slots *slots = lowering.module().fact<StackSlots>().slotsOf(local);
  if (slots)
    clearSlots(lowering, local, *slots);
  return slots != nullptr;
}

bool lowerSlotAccess(Lowering &lowering, Operation *op) {
  const auto access = lowering.module().fact<StackSlots>().accessBy(op);
  if (!access)
    return false;
  if (access->isOutside) {
    lowering.undefinedIf(lowering.boolean(true), "an access is out of bounds");
    for (const core::Reg part : lowering.bindVariables(op->getResults()))
      lowering.assign(part, lowering.poison(part.type));
    return true;
  }
  Registers held;
  for (const StackSlots::Slot &slot : access->slots)
    held.append(lowering.stackSlots.at({access->local, slot.offset}));
  if (op->getNumResults() == 0)
    lowering.assign(held, lowering.values(access->value));
  else
    lowering.assign(lowering.bindVariables(access->value), held);
  return true;
}

} // namespace

StackSlots::StackSlots(ModuleLowering &module) {
  for (const core::Function &function : module.program().functions)
    if (!function.op->walk([](LLVM::StackRestoreOp) { return mlir::WalkResult::interrupt(); })
             .wasInterrupted())
      function.op->walk([&](LLVM::AllocaOp local) { tryToPromote(module, local); });
}

void StackSlots::tryToPromote(ModuleLowering &module, LLVM::AllocaOp local) {
  const std::optional<int64_t> stride = TypeLayout(local).strideOf(local.getElemType());
  const std::optional<int64_t> count = constantOf(local.getArraySize());
  if (!stride || count <= 0 || !llvm::isUInt<16>(*stride) || !llvm::isUInt<16>(*count) ||
      module.findUnknownFlag(local))
    return;
  SlotFinder finder(module, local, *stride * *count);
  const auto holdsPointer = [&](mlir::Type type) { return isBytePointer(type, module.model()); };
  if (!finder.follow(local, 0) || !finder.areSlotsApart() ||
      llvm::none_of(llvm::make_second_range(finder.slots), holdsPointer))
    return;
  allocations[local] = std::move(finder.slots);
  for (const auto &[pointer, offset] : finder.offsets)
    addresses[pointer] = {local, offset, *stride * *count};
}

const StackSlots::Slots *StackSlots::slotsOf(Operation *local) const {
  const auto found = allocations.find(local);
  return found == allocations.end() ? nullptr : &found->second;
}

std::optional<StackSlots::Access> StackSlots::accessBy(Operation *op) const {
  const auto found = mlir::isa<LLVM::LoadOp, LLVM::StoreOp>(op)
                         ? addresses.find(op->getOperands().back())
                         : addresses.end();
  if (found == addresses.end())
    return std::nullopt;
  const auto [local, offset, size] = found->second;
  Access access{local, op->getNumResults() == 0 ? op->getOperand(0) : op->getResult(0), {}};
  const TypeLayout layout(op);
  for (const TypeLayout::Run &run : layout.runsOf(access.value.getType())) {
    access.slots.push_back({offset + run.offset, run.scalar});
    access.isOutside |= offset + run.offset + *layout.strideOf(run.scalar) > size;
  }
  return access;
}

void addStackSlotOps(Semantics &semantics) {
  semantics.intercept("llvm.alloca", lowerSlotAddress);
  semantics.intercept("llvm.getelementptr", lowerSlotAddress);
  semantics.intercept("llvm.load", lowerSlotAccess);
  semantics.intercept("llvm.store", lowerSlotAccess);
  semantics.intercept("llvm.intr.lifetime.start", lowerLifetimeOfSlots);
  semantics.intercept("llvm.intr.lifetime.end", lowerLifetimeOfSlots);
}

} // namespace assay::llvm_dialect
