#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

/// An argument of a program that is built like `mlir-opt`.
struct OptArgument {
  /// Removes the first of `words`, and the next too if that is its pipeline. The result points
  /// into them.
  static OptArgument take(llvm::ArrayRef<std::string> &words);

  bool isPipeline() const { return name == "pass-pipeline" || name == "p"; }
  /// The flag of a pass in a pipeline's syntax: `--a=b=1` gives "a{b=1}".
  std::string asStage() const;

  llvm::StringRef word;
  /// Without dashes. Empty if it is not a flag.
  llvm::StringRef name = {};
  llvm::StringRef value = {};
};

} // namespace assay
