#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace assay {

/// At every moment the file is as it was, or has all its new contents.
llvm::Error writeWhole(llvm::StringRef path, llvm::StringRef contents);

/// Whether it is a file that `writeWhole` has not yet renamed.
bool isUnfinished(llvm::StringRef path);

} // namespace assay
