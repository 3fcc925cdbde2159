// Writes modules as text and as bytecode, and works around the faults of MLIR in both.
#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <optional>
#include <string>

namespace assay {

/// Prints in custom form, which more MLIR releases can read than generic form. A module that does
/// not verify comes out in generic form.
std::string printModule(mlir::ModuleOp module, const mlir::OpPrintingFlags &flags = {});

/// The number of ops in the module, not counting the module itself.
uint64_t countOps(mlir::ModuleOp module);

/// Whether the module has an op that MLIR 22 is known to print in a form that it cannot parse.
/// docs/generator.md lists these ops.
bool hasFaultySyntax(mlir::ModuleOp module);

/// Resizes integer attributes whose value has another width than their type, which a pass can
/// create if MLIR has no assertions. Bytecode would garble them, since the writer goes by the
/// value's width and the reader by the type's.
void fitNumbersToTypes(mlir::ModuleOp module);

/// Keeps locations and use-list order. On failure the context gets a diagnostic.
std::optional<std::string> writeBytecode(mlir::ModuleOp module);

/// Does not verify the module. On failure the context gets a diagnostic that cites `name`.
mlir::OwningOpRef<mlir::ModuleOp> readBytecode(llvm::StringRef bytes, llvm::StringRef name,
                                               mlir::MLIRContext &context);

} // namespace assay
