// MLIR keeps an unregistered attribute or type as raw text, in which an alias or a resource is only
// a name. Two files may give one name different meanings.
#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Puts each alias that `text` defines in place of its name there, and adds a digest of its bytes
/// to the name of each resource. Fails if aliases of aliases grow too long.
mlir::LogicalResult resolveNamesInOpaqueText(llvm::StringRef text, mlir::ModuleOp module);

} // namespace assay
