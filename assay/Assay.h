// Assay as a library. docs/installing.md has an example.
#pragma once

#include "assay/Extensions.h"
#include "harness/report/ExitStatus.h"
#include "harness/report/TextReport.h"
#include "harness/transform/Transform.h"
#include "verify/CheckOptions.h"

namespace mlir {
class OpPassManager;
} // namespace mlir

namespace assay {

/// Adds passes to a manager of `builtin.module`, under which function passes nest by themselves.
using PipelineBuilder = std::function<void(mlir::OpPassManager &)>;

/// Gives the verdicts of `assay check`. A module is text or bytecode. Passes run in a forked
/// process, so one that crashes or hangs gives a verdict too. An error means that the input does
/// not parse or verify, or that the pipeline is bad.
struct Checker {
  llvm::Expected<CaseResult> compare(llvm::StringRef before, llvm::StringRef after) const;
  /// `pipeline` is as for --passes, and may name any registered pass.
  llvm::Expected<CaseResult> check(llvm::StringRef module, llvm::StringRef pipeline) const;
  llvm::Expected<CaseResult> check(llvm::StringRef module, PipelineBuilder addPasses) const;

  Extensions extensions = {};
  CheckOptions options = {};
  ProcessLimits limits = {};
};

/// Registers MLIR's passes and Assay's, once.
void registerKnownPasses();

} // namespace assay
