#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <string>
#include <vector>

namespace assay {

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
