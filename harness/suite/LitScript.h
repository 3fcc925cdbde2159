// Reads the RUN lines of a lit test. Nothing here executes them.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace assay {

/// Commands with pipes between them.
struct LitPipe {
  unsigned line = 0;
  /// As written, but for the substitutions that the file itself defines.
  std::vector<std::string> commands;
};

std::vector<LitPipe> readLitScript(llvm::StringRef text);

/// Whether a case holds a comment for --verify-diagnostics.
bool expectsDiagnostics(llvm::StringRef text);

/// The part of `text` that `split-file` would write to `name`. Empty if there is none.
llvm::StringRef findFilePart(llvm::StringRef text, llvm::StringRef name);

} // namespace assay
