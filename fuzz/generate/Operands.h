// Chooses operands. Values that nothing uses yet come first, so that few stay unobserved.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// A slot that holds no poison.
inline Slot defined(mlir::Type type) { return {type, /*mayBePoison=*/false}; }
/// A slot that holds any value of the type.
inline Slot anyOf(mlir::Type type) { return {type, /*mayBePoison=*/true}; }

inline bool fits(const Draft &draft, mlir::Value value, Slot slot) {
  return value.getType() == slot.type && (slot.mayBePoison || !draft.mayBePoison(value)) &&
         !draft.facts.isPinned(value);
}

/// A type that passes `filter`, of a visible value or else of the mix; `i1` if there is neither.
mlir::Type pickType(Draft &draft, TypeFilter filter);
/// One of the mix's types, which may be poison in a module that has poison.
Slot drawScalarSlot(Draft &draft);
/// The same, or a shaped type in a module that has those.
Slot drawSlot(Draft &draft);
/// Whether the value may go into a slot at all.
bool mayFlow(const Draft &draft, mlir::Value value);

/// Null if no visible value passes.
mlir::Value pickVisible(Draft &draft, llvm::function_ref<bool(mlir::Value)> passes);
/// A visible value if one fits, or else a new one.
mlir::Value pickVariable(Draft &draft, Slot slot);
/// The same, or at the mix's rate a constant.
mlir::Value pickOperand(Draft &draft, Slot slot);
Values pickOperands(Draft &draft, llvm::ArrayRef<Slot> slots);
/// The first operand of an op that takes any type that passes `filter`.
mlir::Value pickFirst(Draft &draft, TypeFilter filter);
/// The operand to go with `first`. It is often `first` again, or an operand of the op that made
/// it, as in `(a + b) - b`.
mlir::Value pickSecond(Draft &draft, mlir::Value first);
/// A value of any type. With `leavesModule`, only one that may.
mlir::Value pickAnything(Draft &draft, bool leavesModule = false);

/// The first values for a loop to carry. Appends their slots to `slots`.
Values pickCarried(Draft &draft, Slots &slots);

/// An entry that uses a visible handle whose type passes `filter`, as its `HandleType` says.
Entry usingHandle(OpNames ops, TypeFilter filter, unsigned weight);

bool mayLeaveModule(const Draft &draft, mlir::Type type);

} // namespace assay::generate
