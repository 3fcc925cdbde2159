#pragma once

#include "mlir/IR/BuiltinOps.h"

#include <optional>

namespace assay {

/// Both strings point into the text that was searched.
struct DroppedProperty {
  llvm::StringRef opName;
  llvm::StringRef key;
};

/// MLIR's parser silently drops the keys of `"op"(...) <{...}>` that a registered op does not know,
/// though such a key may change the op's meaning. Finds the first such key in `text`, from which
/// `module` was parsed.
std::optional<DroppedProperty> findDroppedProperty(llvm::StringRef text, mlir::ModuleOp module);

} // namespace assay
