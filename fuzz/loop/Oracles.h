#pragma once

#include "fuzz/loop/Feedback.h"
#include "harness/Validator.h"
#include "harness/transform/Stability.h"

namespace assay {

/// Which oracles are on. The verifier always runs after each pass.
struct OracleChoice {
  bool comparesBehaviour() const { return runs || prover; }

  bool runs = true;
  bool prover = true;
  StabilityChecks stability = {.roundTrip = true, .determinism = true};
};

/// A validator that makes only a few short runs.
Validator fuzzingValidator(const Semantics &semantics, const Model &model);

/// Checks outputs fast enough for fuzzing. Every output gets differential testing on a few
/// scenarios. The prover checks a share of them, within a budget that grows with each module. The
/// budget counts work and never time, so the same modules in the same order get the same verdicts.
/// The oracles are never strict: their callers decide what a `conditional` verdict means.
class Oracles {
public:
  /// `proved` collects the features of the rewrites that the prover has been given.
  Oracles(const Semantics &semantics, const Model &model, OracleChoice choice, FeatureSet &proved);

  /// Compares both sides on a few sampled scenarios.
  CaseResult byRuns(mlir::ModuleOp input, const TransformResult &output, uint64_t seed);
  /// Repeats the last `byRuns`, but tries `scenario` first.
  CaseResult byWitness(mlir::ModuleOp input, const TransformResult &output,
                       const std::string &scenario) const;
  /// Whether the input ran out of fuel or was never defined. Most of its mutants would do the same.
  static bool isUninformative(const CaseResult &tested);
  /// Runs the prover if the budget allows, and if the module shows a rewrite, or a context of one,
  /// that the prover has not been given.
  std::optional<CaseResult> byProver(mlir::ModuleOp input, mlir::ModuleOp output,
                                     const TransformCoverage &coverage);

  const OracleChoice choice;

  /// How much of the prover's budget is used up. A replacement worker takes this over.
  std::chrono::nanoseconds spentBudget() const;
  void takeOver(std::chrono::nanoseconds spentBudget) { budget -= spentBudget; }

private:
  Validator validator;
  FeatureSet &proved;
  /// The work that the prover may still do.
  std::chrono::nanoseconds budget;
};

} // namespace assay
