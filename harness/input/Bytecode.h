#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <optional>
#include <string>

namespace assay {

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
