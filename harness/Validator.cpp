#include "harness/Validator.h"

namespace assay {

llvm::Expected<CaseResult> Validator::compare(std::string name, mlir::ModuleOp before,
                                              mlir::ModuleOp after) const {
  llvm::Expected<CheckResult> check = checkRefinement(before, after, semantics, options);
  if (!check)
    return check.takeError();
  return CaseResult{
      .name = std::move(name), .check = std::move(*check), .compared = true, .detail = ""};
}

llvm::Expected<CaseResult> Validator::validate(std::string name, mlir::ModuleOp input,
                                               const TransformResult &output) const {
  auto stopped = [&](Verdict verdict) {
    CaseResult result =
        CaseResult::uncompared(std::move(name), verdict, output.reason, output.detail);
    result.fault = output.fault;
    return result;
  };
  switch (output.status) {
  case TransformStatus::Done:
    return compare(std::move(name), input, *output.module);
  case TransformStatus::Declined:
    return CaseResult::unknown(std::move(name), Cause::PassFailed, output.reason, output.detail);
  case TransformStatus::Invalid:
    return stopped(Verdict::Invalid);
  case TransformStatus::Crash:
    return stopped(Verdict::Crash);
  case TransformStatus::Hang:
    return stopped(Verdict::Hang);
  }
  llvm_unreachable("every status is handled");
}

llvm::Expected<CaseResult> Validator::validateRunsFirst(const std::string &name,
                                                        mlir::ModuleOp input,
                                                        const TransformResult &output) const {
  Validator withoutProver = *this;
  withoutProver.options.solverTime = {};
  withoutProver.options.demandsCoverage &= options.solverTime.count() == 0;
  llvm::Expected<CaseResult> result = withoutProver.validate(name, input, output);
  if (!result || isFailure(Diagnosis::of(result->check).verdict) || options.solverTime.count() == 0)
    return result;
  return validate(name, input, output);
}

} // namespace assay
