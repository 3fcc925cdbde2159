#pragma once

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace assay {

/// Replaces the file by renaming a temporary one, so that it is never seen half written.
llvm::Error writeAtomically(llvm::StringRef path, llvm::StringRef contents);

/// Whether `path` is a temporary file that `writeAtomically` has not yet renamed.
bool isUnfinishedWrite(llvm::StringRef path);

} // namespace assay
