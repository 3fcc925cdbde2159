// Parses and edits the text of pass pipelines, and the flags that stand for passes.
#pragma once

#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace assay {

/// Whether a pass or a pass pipeline is registered under `name`.
bool isRegisteredPass(llvm::StringRef name);

/// Adds the passes that `text` names to a manager of `builtin.module`. The syntax is MLIR's, but
/// the outer `builtin.module(...)` is optional, and a pass that cannot run on a module is nested
/// on the ops in it that it can run on. MLIR's own parser allows neither.
llvm::Error addPasses(llvm::StringRef text, mlir::PassManager &manager);

/// Fails if `text`, the pipeline of `manager`, nests passes on an op that is unknown or not
/// isolated from above. MLIR would silently skip those passes. `addPasses` includes this check.
llvm::Error checkAnchors(llvm::StringRef text, mlir::PassManager &manager);

/// Rewrites a pipeline that `addPasses` accepts with the explicit nesting that `mlir-opt` needs.
std::string spellForOpt(llvm::StringRef text, mlir::MLIRContext &context);

/// Splits a pipeline into *stages* of one pass each, which do the same when joined by commas. For
/// example, "builtin.module(func.func(a,b))" gives "func.func(a)" and "func.func(b)".
std::vector<std::string> splitPipeline(llvm::StringRef text);

/// Nests `stage` as its pass is nested in `printed`, a pipeline that MLIR has printed. Returns the
/// stage unchanged unless `printed` holds exactly that pass.
std::string nestAsIn(llvm::StringRef printed, llvm::StringRef stage);

/// The name of a stage's pass, without nesting and options.
std::string passNameOf(llvm::StringRef stage);

/// For each option of the stage's pass, the stage without it.
std::vector<std::string> withFewerOptions(llvm::StringRef stage);

/// The name of an option, at any depth of the pipeline, that may make its pass write a file or
/// start a program. Empty if there is none. MLIR declares no such property, so this is a heuristic
/// on names and values. It assumes that a path is written unless the option's name says that it is
/// read.
std::string findOptionThatWrites(llvm::StringRef pipeline);

/// Whether an option may name a file that its pass writes, loads or runs, as that of
/// `snapshot-op-locations` does. This guards the replay of a finding, so files that are only read
/// count too.
bool mayNameAFile(llvm::StringRef passesOrCommand);

/// A command-line argument of an opt driver, which is a program built like `mlir-opt`.
struct OptArgument {
  /// Consumes the first of `words`, and also the second if that is the value of --pass-pipeline.
  /// The result points into the words.
  static OptArgument take(llvm::ArrayRef<std::string> &words);

  /// The name in `-name` or `--name=value`. Empty if the word is not a flag.
  static llvm::StringRef flagName(llvm::StringRef word) {
    return word.starts_with('-') ? word.ltrim('-').split('=').first : "";
  }

  bool isPipeline() const { return name == "pass-pipeline" || name == "p"; }
  /// A pass's flag in pipeline syntax: `--a=b=1` gives "a{b=1}".
  std::string asStage() const;

  llvm::StringRef word;
  /// The flag's name, without dashes. Empty if the word is not a flag.
  llvm::StringRef name = {};
  llvm::StringRef value = {};
};

} // namespace assay
