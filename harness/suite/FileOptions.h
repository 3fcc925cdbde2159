#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

/// The name of an option, at any depth of the pipeline, that may make its pass write a file or
/// start a program. Empty if there is none. MLIR declares no such property, so this is a heuristic
/// on names and values. It assumes that a path is written unless the option's name says that it is
/// read.
std::string findOptionThatWrites(llvm::StringRef pipeline);

} // namespace assay
