#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <optional>
#include <string>

namespace assay {

/// Without assertions, MLIR lets a pass make a number that has another width than its type. The
/// writer goes by the one and the reader by the other, so without this it would arrive as garbage.
void fitNumbersToTypes(mlir::ModuleOp module);

/// Keeps locations and the order of uses. On failure the context gets a diagnostic.
std::optional<std::string> writeBytecode(mlir::ModuleOp module);

/// Does not verify. On failure the context gets a diagnostic that cites `name`.
mlir::OwningOpRef<mlir::ModuleOp> readBytecode(llvm::StringRef bytes, llvm::StringRef name,
                                               mlir::MLIRContext &context);

} // namespace assay
