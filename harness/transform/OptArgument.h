#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace assay {

/// A command-line argument of an opt driver, which is a program built like `mlir-opt`.
struct OptArgument {
  /// Consumes the first of `words`, and also the second if that is the value of --pass-pipeline.
  /// The result points into the words.
  static OptArgument take(llvm::ArrayRef<std::string> &words);

  bool isPipeline() const { return name == "pass-pipeline" || name == "p"; }
  /// A pass's flag in pipeline syntax: `--a=b=1` gives "a{b=1}".
  std::string asStage() const;

  llvm::StringRef word;
  /// The flag's name, without dashes. Empty if the word is not a flag.
  llvm::StringRef name = {};
  llvm::StringRef value = {};
};

} // namespace assay
