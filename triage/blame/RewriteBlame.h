// Finds the rewrite inside a pass that introduces a failure. For a miscompile or invalid IR it
// bisects over the steps of the pass. For a crash or a hang it finds the last step that began.
#pragma once

#include "harness/Validator.h"
#include "triage/blame/Steps.h"
#include "triage/signature/Failure.h"

namespace assay {

/// How many scenarios to sample where the stored witness alone does not tell enough.
constexpr unsigned otherWitnesses = 48;

/// A validator that replays `scenario` and samples `samples` others, without the prover.
Validator replayValidator(const Validator &validator, llvm::StringRef scenario,
                          unsigned samples = 0);

/// Tells whether an intermediate state of a transform already shows the failure of its output.
class BisectionPredicate {
public:
  enum class State : uint8_t { Good, Bad, Unclear };

  /// `input` must outlive the predicate. The failure must be `wrong`, `conditional` or `invalid`.
  BisectionPredicate(mlir::ModuleOp input, const Validator &validator, const CaseResult &failure);

  State test(mlir::ModuleOp module) const;

private:
  State compareWith(mlir::ModuleOp module) const;

  mlir::ModuleOp input;
  Validator validator;
  Diagnosis diagnosis;
  VerifierComplaint complaint;
};

/// Adds the failing rewrite of `stage` to `blame`, as far as it can be found. `predicate` is null
/// for a crash or a hang. The pass runs only in subprocesses.
void blameRewrite(const PipelineStage &stage, const BisectionPredicate *predicate, Blame &blame);

} // namespace assay
