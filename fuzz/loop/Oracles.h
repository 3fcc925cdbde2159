#pragma once

#include "fuzz/loop/FeatureSet.h"
#include "fuzz/loop/Footprint.h"
#include "harness/Validator.h"
#include "harness/transform/Stability.h"

namespace assay {

/// The verifier runs after each pass whatever these say.
struct OracleChoice {
  bool comparesBehaviour() const { return runs || prover; }

  bool runs = true;
  bool prover = true;
  Stability stability = {.roundTrip = true, .determinism = true};
};

/// By a few short runs.
Validator frugalValidator(const Semantics &semantics, const Model &model);

/// Judges outputs at the pace of a fuzzer. It goes by counts of work and never by time, so the same
/// modules in the same order get the same verdicts.
class Oracles {
public:
  /// `proved` holds the rewrites that the prover has been given.
  Oracles(const Semantics &semantics, const Model &model, OracleChoice choice, FeatureSet &proved);

  /// On a few sampled uses.
  CaseResult byRuns(mlir::ModuleOp input, const TransformResult &output, uint64_t seed);
  /// The same runs as last time, after that of `scenario`.
  CaseResult byWitness(mlir::ModuleOp input, const TransformResult &output,
                       const std::string &scenario) const;
  /// The input is too slow or too undefined, and most of its mutants would be so too.
  static bool isBarren(const CaseResult &tested);
  /// Nothing unless there is credit, and the module showed a rewrite that the prover has not been
  /// given, or not in these surroundings.
  std::optional<CaseResult> byProver(mlir::ModuleOp input, mlir::ModuleOp output,
                                     const Footprint &footprint);

  const OracleChoice choice;

  /// The prover's work that modules have yet to pay for, so that another process can take it over.
  std::chrono::nanoseconds debt() const;
  void takeOver(std::chrono::nanoseconds debt) { credit -= debt; }

private:
  Validator validator;
  FeatureSet &proved;
  /// What the prover may still spend. Each module adds a little.
  std::chrono::nanoseconds credit;
};

} // namespace assay
