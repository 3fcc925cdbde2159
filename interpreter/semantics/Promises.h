// Emits what follows when code breaks the promise of an attribute.
#pragma once

#include "interpreter/semantics/Attributes.h"
#include "interpreter/semantics/Lowering.h"

namespace assay {

/// Applies the ranges and `noundef` on the arguments or results of a function or a call. `values`
/// holds the registers of values of these types, and so does the result.
Registers applyValuePromises(Lowering &lowering, mlir::Operation *op, ValuePlace place,
                             mlir::TypeRange types, llvm::ArrayRef<core::Reg> values);

/// Has `emit` make the call, applies the promises on the call op, and binds its results.
void callWithPromises(
    Lowering &lowering, mlir::Operation *op, mlir::ValueRange arguments,
    llvm::function_ref<void(llvm::ArrayRef<core::Reg> arguments, llvm::ArrayRef<core::Reg> results)>
        emit);

/// The symbols that code in the module names.
struct NamedSymbols {
  explicit NamedSymbols(ModuleLowering &module);

  llvm::DenseSet<mlir::Operation *> ops;
};

/// Watches the accesses in the body of a function that has `noalias` arguments, or that promises
/// not to write some memory. A pointer is *based on* an argument if it is in that argument's
/// register, as each view of the argument is.
class MemoryPromises {
public:
  /// The function's arguments must be bound.
  MemoryPromises(Lowering &lowering, const core::Function &function);

  void noteAddress(core::Reg pointer) { globalAddresses.insert(pointer.slot); }
  void noteAccess(core::Reg pointer, core::Reg position, Access access);
  void noteGlobalAccess(core::GlobalId global, Access access);
  /// For a call or an opaque op, whose accesses are not seen here.
  void noteHiddenAccesses();

private:
  struct NoAliasArgument {
    core::Reg pointer;
    /// Whether another argument or a global is the same object.
    core::Reg isAliased;
    /// By position: what was done through pointers that are based on the argument, and through the
    /// others.
    core::Reg ownAccesses;
    core::Reg otherAccesses;
  };

  void watchArgument(mlir::Value argument);
  bool forbidsWrite(core::Reg pointer) const;
  void record(core::Reg position, bool writes, core::Reg mine, core::Reg theirs);
  void giveUpIf(core::Reg condition);

  Lowering &lowering;
  const core::Function &function;
  llvm::SmallVector<core::Slot, 4> pointerArguments;
  llvm::SmallDenseSet<core::Slot> globalAddresses;
  llvm::SmallVector<NoAliasArgument, 0> noAliasArguments;
};

} // namespace assay
