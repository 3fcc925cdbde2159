// What an opaque op can get at through the symbols that it names.
#pragma once

#include "interpreter/semantics/ModuleLowering.h"

namespace assay {

/// Visits the symbols that the op's attributes and types name, even in the text of an unregistered
/// one.
void forEachSymbolReference(mlir::Operation *op,
                            llvm::function_ref<void(mlir::SymbolRefAttr)> visit);
bool namesSymbol(mlir::Attribute attribute);
/// Whether it, or an op in it, names one.
bool namesSymbol(mlir::Operation *root);

/// Visits what `resolve` makes of each. What lies inside an opaque symbol goes with it.
void forEachNamedSymbol(mlir::Operation *user,
                        llvm::function_ref<const core::Symbol *(mlir::SymbolRefAttr)> resolve,
                        llvm::function_ref<void(const core::Symbol &)> visit);

struct References {
  /// Stands for the text of the named symbols that have no semantics.
  std::string digest;
  /// The defined functions that the op may call.
  llvm::SetVector<const core::Symbol *> functions;
  /// The globals that it, its regions or those functions may write, or reach by address.
  llvm::SetVector<const core::Symbol *> globals;
  /// It gets at what cannot be shared with the outside: a module, a global that holds a reference,
  /// or an immutable one that may get its value from the op.
  bool reachesUnshareable = false;

  /// `table` is the module around the op's function.
  static References of(ModuleLowering &module, mlir::Operation *table, mlir::Operation *op);
};

} // namespace assay
