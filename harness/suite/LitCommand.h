#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <string>
#include <vector>

namespace assay {

/// A command of a RUN line, without its redirections and the programs that only start another, such
/// as `env`, `not` and `timeout`.
struct LitCommand {
  static LitCommand of(llvm::ArrayRef<std::string> words);

  /// Without its folder.
  std::string program;
  std::vector<std::string> arguments;
  /// The file that it gets as standard input. Empty if that is the pipe.
  std::string input;
  /// The file that -o or the shell sends its output to. Empty if that is the pipe.
  std::string output;
  /// It adds to what `output` holds.
  bool appends = false;
  bool mustFail = false;
};

} // namespace assay
