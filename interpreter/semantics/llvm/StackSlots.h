#pragma once

#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/llvm/TypeLayout.h"

#include <map>

namespace assay::llvm_dialect {

/// The allocations on the stack that hold a pointer, and that can be kept in registers, as SROA
/// and mem2reg would do. Such an address does not escape, and each access is at a fixed offset.
class StackSlots {
public:
  /// A scalar or a pointer, which is only ever accessed as a whole.
  struct Slot {
    int64_t offset;
    mlir::Type type;
  };
  struct Access {
    mlir::Operation *local;
    /// What is loaded or stored.
    mlir::Value value;
    /// One for each leaf of the value.
    llvm::SmallVector<Slot> slots;
    /// It goes past the end of the allocation, and so is undefined.
    bool isOutside = false;
  };
  using Slots = std::map<int64_t, mlir::Type>;

  explicit StackSlots(ModuleLowering &module);

  /// Null unless the op is such an allocation.
  const Slots *slotsOf(mlir::Operation *local) const;
  bool isAddress(mlir::Value pointer) const { return addresses.contains(pointer); }
  /// None unless the op is a load or a store of such an allocation.
  std::optional<Access> accessBy(mlir::Operation *op) const;

private:
  struct Address {
    mlir::Operation *local;
    int64_t offset;
    /// Of the allocation.
    int64_t size;
  };

  void tryToPromote(ModuleLowering &module, LLVM::AllocaOp local);

  llvm::DenseMap<mlir::Operation *, Slots> allocations;
  llvm::DenseMap<mlir::Value, Address> addresses;
};

void addStackSlotOps(Semantics &semantics);

} // namespace assay::llvm_dialect
