// Chooses operands for emitters. Unused values come first, so that little code is dead.
//
// Throughout the generator, `draw` takes a decision, `pick` prefers a visible value and marks it
// used, `make` and `create` add ops whose results the caller must use or offer, and `emit` adds ops
// and offers their results.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// A slot that holds no poison.
inline Slot defined(mlir::Type type) { return {type, /*mayBePoison=*/false}; }
/// A slot that holds any value of the type.
inline Slot anyOf(mlir::Type type) { return {type, /*mayBePoison=*/true}; }

/// Whether `value` may go into `slot`.
inline bool fits(const Draft &draft, mlir::Value value, Slot slot) {
  return value.getType() == slot.type && (slot.mayBePoison || !draft.mayBePoison(value)) &&
         !draft.facts.isPinned(value);
}

/// A type that passes `filter`: that of a visible value, else one of the module's, else `i1`.
mlir::Type pickType(Draft &draft, TypeFilter filter);
/// A slot of one of the module's scalar types. It may allow poison in a module that has poison.
Slot drawScalarSlot(Draft &draft);
/// Like `drawScalarSlot`, but sometimes of a shaped type in a module that has those.
Slot drawSlot(Draft &draft);
/// Whether any slot could take `value`. None takes a pinned memref, or a handle that may be poison.
bool mayFlow(const Draft &draft, mlir::Value value);

/// A visible value that `passes`, mostly the newest unused one. Null if there is none.
mlir::Value pickVisible(Draft &draft, llvm::function_ref<bool(mlir::Value)> passes);
/// A visible value if one fits `slot`, or else a new value.
mlir::Value pickVariable(Draft &draft, Slot slot);
/// Like `pickVariable`, but a new constant at the module's `constantRate`.
mlir::Value pickOperand(Draft &draft, Slot slot);
Values pickOperands(Draft &draft, llvm::ArrayRef<Slot> slots);
/// The first operand of an op that takes any scalar type that passes `filter`. It may be poison.
/// Give the entry the precondition `needsType(filter)`.
mlir::Value pickFirst(Draft &draft, TypeFilter filter);
/// A second operand of the type of `first`, which may be poison. To make folds fire, it is
/// sometimes `first` again, or an operand of the op that made `first`, as in `(a + b) - b`.
mlir::Value pickSecond(Draft &draft, mlir::Value first);
/// A value of any type. With `leavesModule`, its type satisfies `mayLeaveModule`.
mlir::Value pickAnything(Draft &draft, bool leavesModule = false);

/// The initial values for a loop to carry. Appends their slots to `slots`.
Values pickCarried(Draft &draft, Slots &slots);

/// An entry that uses a visible handle whose type passes `filter`, as its `HandleType` says.
Entry usingHandle(OpNames ops, TypeFilter filter, unsigned weight);

/// Whether public and external functions may take and return `type`.
bool mayLeaveModule(const Draft &draft, mlir::Type type);

/// Marks `value` as poison if `source` may be poison.
inline void inheritPoison(Draft &draft, mlir::Value value, mlir::Value source) {
  if (draft.mayBePoison(source))
    draft.markPoison(value);
}
/// Records that `value` has the sizes of `source`, and returns `value`.
mlir::Value inheritShape(Draft &draft, mlir::Value value, mlir::Value source);

} // namespace assay::generate
