#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

/// The name of an option in a pipeline, at any depth, that may make its pass write a file or start
/// a program. Empty if there is none. MLIR declares no such thing, so this goes by how names and
/// values look, and takes a path for written unless its name says that it is read.
std::string findOptionThatWrites(llvm::StringRef pipeline);

} // namespace assay
