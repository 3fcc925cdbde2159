#pragma once

#include "harness/CaseResult.h"
#include "harness/transform/Transform.h"
#include "verify/Check.h"

namespace assay {

/// Translation validation for one case: turns an input and what a transform made of it into a
/// `CaseResult`. Two modules go to `checkRefinement`, and a crash, a hang or invalid IR is a
/// verdict by itself. The calls fail only if `options.function` is not in the input.
struct Validator {
  /// A validator that only runs the interpreter, as for replaying a known witness.
  static Validator withoutProver(const Semantics &semantics, const Model &model) {
    Validator validator{semantics, {}};
    validator.options.model = model;
    validator.options.solverTime = {};
    validator.options.demandsCoverage = false;
    return validator;
  }

  llvm::Expected<CaseResult> compare(std::string name, mlir::ModuleOp before,
                                     mlir::ModuleOp after) const;
  /// Gives the verdict on what a transform made of `input`.
  llvm::Expected<CaseResult> validate(std::string name, mlir::ModuleOp input,
                                      const TransformResult &output) const;
  /// Like `validate`, but tries concrete runs first, and skips the prover if they find a failure
  /// that rests on no assumption.
  llvm::Expected<CaseResult> validateRunsFirst(const std::string &name, mlir::ModuleOp input,
                                               const TransformResult &output) const;

  const Semantics &semantics;
  CheckOptions options;
};

} // namespace assay
