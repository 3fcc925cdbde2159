#pragma once

#include "harness/CaseResult.h"
#include "harness/transform/Transform.h"
#include "verify/Check.h"

namespace assay {

/// Gives modules their verdict. The calls fail only if `options.function` is not in the input.
struct Validator {
  /// Without the prover, as for a replay that brings its witness.
  static Validator byRuns(const Semantics &semantics, const Model &model) {
    Validator validator{semantics, {}};
    validator.options.model = model;
    validator.options.solverTime = {};
    validator.options.demandsCoverage = false;
    return validator;
  }

  llvm::Expected<CaseResult> compare(std::string name, mlir::ModuleOp before,
                                     mlir::ModuleOp after) const;
  /// Judges what a transform made of `input`.
  llvm::Expected<CaseResult> assess(std::string name, mlir::ModuleOp input,
                                    const TransformResult &output) const;
  /// The same where one failure is enough, so that the prover is left out if runs find it.
  llvm::Expected<CaseResult> seekFailure(const std::string &name, mlir::ModuleOp input,
                                         const TransformResult &output) const;

  const Semantics &semantics;
  CheckOptions options;
};

} // namespace assay
