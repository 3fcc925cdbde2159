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
  /// False if an `%if` is left in it, which is malformed or one of too many.
  bool isSettled = true;
};

using LitScript = std::vector<LitPipe>;

/// One for each way in which the conditions of its `%if`s may turn out.
std::vector<LitScript> readLitScripts(llvm::StringRef text);

/// With lit's own substitutions for paths made, for a test at `path`. Each spelling of the
/// temporary path becomes `%t`. Those of a suite's configuration stay, and so does `%%`.
std::string substitutePaths(llvm::StringRef word, llvm::StringRef path);

/// Whether a case holds a comment for --verify-diagnostics.
bool expectsDiagnostics(llvm::StringRef text);

/// The part of `text` that `split-file` would write to `name`. Empty if there is none.
llvm::StringRef findFilePart(llvm::StringRef text, llvm::StringRef name);

} // namespace assay
