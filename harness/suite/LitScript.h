// Parses the RUN lines of a lit test. Nothing here executes them.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace assay {

/// A shell pipeline: commands joined by `|`.
struct LitPipe {
  unsigned line = 0;
  /// The commands as written, with the file's own DEFINE substitutions applied.
  std::vector<std::string> commands;
  /// False if an `%if` is left unresolved, because it is malformed or the file has too many.
  bool isResolved = true;
};

using LitScript = std::vector<LitPipe>;

/// The test's RUN lines, once for each combination of outcomes of its `%if` conditions.
std::vector<LitScript> readLitScripts(llvm::StringRef text);

/// Applies lit's built-in path substitutions, for a test at `path`. Every spelling of the temporary
/// path becomes `%t`. Substitutions from a suite's configuration are left alone, and so is `%%`.
std::string substitutePaths(llvm::StringRef word, llvm::StringRef path);

/// Whether a case holds a comment for --verify-diagnostics.
bool expectsDiagnostics(llvm::StringRef text);

/// The part of `text` that `split-file` would write to `name`. Empty if there is none.
llvm::StringRef findFilePart(llvm::StringRef text, llvm::StringRef name);

/// One command of a RUN line, with its redirections separated, and without launchers such as `env`,
/// `not` and `timeout`.
struct LitCommand {
  static LitCommand of(llvm::ArrayRef<std::string> words);

  /// The program's name, without its folder.
  std::string program;
  std::vector<std::string> arguments;
  /// The file on standard input. Empty if the command reads the pipe.
  std::string input;
  /// The file that -o or a redirection names. Empty if the command writes to the pipe.
  std::string output;
  /// The command appends to `output`.
  bool appends = false;
  bool mustFail = false;
};

} // namespace assay
