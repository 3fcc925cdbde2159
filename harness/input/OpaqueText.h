// MLIR keeps an unregistered attribute or type as raw text, in which an alias or a resource is only
// a name. Two files may give one name different meanings.
#pragma once

#include "mlir/IR/MLIRContext.h"

#include <optional>
#include <string>

namespace assay {

/// The text with each such name replaced by a digest of what it stands for, and by the symbols that
/// this names. No line moves. Nothing if there is no such name.
std::optional<std::string> digestNamesInOpaqueText(llvm::StringRef text,
                                                   mlir::MLIRContext &context);

} // namespace assay
