#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <optional>
#include <string>

namespace assay {

/// Keeps locations and the order of uses. It first gives each integer in `module` the width of its
/// type. On failure the context gets a diagnostic.
std::optional<std::string> writeBytecode(mlir::ModuleOp module);

/// Does not verify. On failure the context gets a diagnostic that cites `name`.
mlir::OwningOpRef<mlir::ModuleOp> readBytecode(llvm::StringRef bytes, llvm::StringRef name,
                                               mlir::MLIRContext &context);

} // namespace assay
