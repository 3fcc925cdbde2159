// Guards against two ways in which MLIR's parser silently loses information. Either could make
// two different programs look the same.
#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/MLIRContext.h"

#include <optional>
#include <string>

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

/// MLIR keeps an unregistered attribute or type as raw text, in which an alias or a resource is
/// only a name, and two files may define one name differently. Returns `text` with each such name
/// replaced by a digest of its definition, followed by the symbols that the definition refers to.
/// No line moves. Returns nothing if there is no such name.
std::optional<std::string> digestNamesInOpaqueText(llvm::StringRef text,
                                                   mlir::MLIRContext &context);

} // namespace assay
