// Assay as a library. docs/installing.md has an example.
#pragma once

#include "assay/Extensions.h"
#include "harness/CaseResult.h"
#include "harness/definitions/DefinitionOptions.h"
#include "harness/report/TextReport.h"
#include "support/ProcessLimits.h"
#include "verify/CheckOptions.h"

#include "llvm/Support/Error.h"

namespace mlir {
class OpPassManager;
} // namespace mlir

namespace assay {

/// Adds passes to a pass manager of `builtin.module`. Function passes are nested implicitly.
using PipelineBuilder = std::function<void(mlir::OpPassManager &)>;

/// The library form of `assay check`: decides whether an output module refines an input module.
/// Modules are given as text or bytecode. Passes run in a forked process, so a crash or a hang is a
/// verdict too. A call fails if the input does not parse or verify, or if the pipeline is bad.
struct Checker {
  llvm::Expected<CaseResult> compare(llvm::StringRef before, llvm::StringRef after) const;
  /// Runs passes on `module`, and compares the result with it. `pipeline` is written as for
  /// --passes, and may name any registered pass.
  llvm::Expected<CaseResult> check(llvm::StringRef module, llvm::StringRef pipeline) const;
  llvm::Expected<CaseResult> check(llvm::StringRef module, PipelineBuilder addPasses) const;
  /// Defines ops as --define, --define-by-passes and --define-by-tool do, in place of any earlier
  /// definitions. The dialects must be in `extensions` already.
  llvm::Error define(const DefinitionOptions &definitions);

  Extensions extensions = {};
  CheckOptions options = {};
  ProcessLimits limits = {};
};

/// Registers MLIR's passes and Assay's, unless they are registered already.
void registerKnownPasses();

} // namespace assay
