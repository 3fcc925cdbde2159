#pragma once

#include "mlir/IR/MLIRContext.h"

#include <optional>
#include <string>

namespace assay {

/// MLIR keeps an unregistered attribute or type as raw text, in which an alias or a resource is
/// only a name, and two files may define one name differently. Returns `text` with each such name
/// replaced by a digest of its definition, followed by the symbols that the definition refers to.
/// No line moves. Returns nothing if there is no such name.
std::optional<std::string> digestNamesInOpaqueText(llvm::StringRef text,
                                                   mlir::MLIRContext &context);

} // namespace assay
