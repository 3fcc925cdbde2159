// Finds the symbols that an op names, with no knowledge of its dialect.
#pragma once

#include "interpreter/semantics/ModuleLowering.h"

namespace assay {

/// Visits the symbols that the op's attributes and types name, even in the text of an unregistered
/// attribute or type.
void forEachSymbolReference(mlir::Operation *op,
                            llvm::function_ref<void(mlir::SymbolRefAttr)> visit);
void forEachSymbolReference(mlir::Attribute attribute,
                            llvm::function_ref<void(mlir::SymbolRefAttr)> visit);
bool namesSymbol(mlir::Attribute attribute);
/// Whether `root`, or an op nested in it, names a symbol.
bool namesSymbol(mlir::Operation *root);

/// Visits each symbol that `user` names. A reference into an opaque symbol counts as one to it.
void forEachNamedSymbol(mlir::Operation *user,
                        llvm::function_ref<const core::Symbol *(mlir::SymbolRefAttr)> resolve,
                        llvm::function_ref<void(const core::Symbol &)> visit);

} // namespace assay
