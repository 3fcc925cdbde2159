#pragma once

#include "harness/Validator.h"

namespace assay {

/// What kind of failure a result is, without the positions, values and types in which two instances
/// of one bug differ: the kind of difference, the verifier's complaint, or the place of a crash.
std::string symptomOf(const CaseResult &failure);

/// Tells whether a module, at some point of a transform, already shows a failure that was seen at
/// its end.
class BisectionPredicate {
public:
  enum class State : uint8_t { Good, Bad, Unclear };

  /// `input` must outlive this. The failure is `wrong` or `invalid`.
  BisectionPredicate(mlir::ModuleOp input, const Validator &validator, const CaseResult &failure);

  State test(mlir::ModuleOp module) const;

private:
  State compareWith(mlir::ModuleOp module) const;

  mlir::ModuleOp input;
  Validator validator;
  Verdict verdict;
  std::string symptom;
};

/// A judge that only replays this use, and samples so many others.
Validator judgeByWitness(const Validator &validator, llvm::StringRef scenario,
                         unsigned samples = 0);

} // namespace assay
