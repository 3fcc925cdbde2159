// Estimates cheaply whether a failure is a known bug, before paying for its triage.
#pragma once

#include "harness/CaseResult.h"
#include "harness/transform/Stability.h"
#include "triage/signature/Failure.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/StringSet.h"

#include <set>
#include <string>
#include <vector>

namespace assay {

/// Sorted hashes of the kinds of op in some IR, and of the pairs in which one op feeds or contains
/// the other. A module that shows a bug usually includes the fingerprint of its reduced finding.
using OpFingerprint = std::vector<uint64_t>;

OpFingerprint fingerprintOf(mlir::ModuleOp module);
OpFingerprint fingerprintOf(const Failure &failure);

/// The fingerprint of the backward slice of the value that differs, or of the whole module if the
/// counterexample names no value. The module's origins must be numbered.
OpFingerprint fingerprintOfSlice(const Witness &witness, mlir::ModuleOp module);

/// A cheap approximation of a failure's signature that needs no reduction or blame, such as "wrong:
/// value at arith.index_cast". It does not depend on positions or values.
std::string roughSignatureOf(const CaseResult &failure);

/// What a worker can tell about a failure cheaply, without reducing or blaming it.
struct FailureSummary {
  /// `input` may be null.
  static FailureSummary of(const CaseResult &failure, mlir::ModuleOp input);

  Diagnosis diagnosis;
  /// From `roughSignatureOf`.
  std::string roughSignature;
  std::string scenario = {};
  OpFingerprint fingerprint = {};
  /// The stability checks that are needed to reproduce the failure.
  StabilityChecks stability = {};
  /// The failure goes away without the patterns that earlier findings blame.
  bool isExplained = false;
};

void visitFields(auto &visit, FailureSummary &summary) {
  auto &[diagnosis, roughSignature, scenario, fingerprint, stability, isExplained] = summary;
  visit(diagnosis, roughSignature, scenario, fingerprint, stability, isExplained);
}

/// Rate-limits triage, which costs as much as testing hundreds of modules. Failures that resemble
/// known findings are admitted less and less often. The filter counts modules and not time, so that
/// a seed repeats its campaign.
class NoveltyFilter {
public:
  /// Whether to triage this failure. `modules` is the number tested so far.
  bool admits(const FailureSummary &summary, uint64_t modules);
  /// Records whether an admitted failure gave a new finding.
  void record(const FailureSummary &summary, bool wasNew);
  /// Records that an admitted failure did not reproduce.
  void recordUnconfirmed(const FailureSummary &summary);
  /// Records the diagnosis and the fingerprint of a reduced finding.
  void learn(Diagnosis diagnosis, OpFingerprint fingerprint);

private:
  /// The backoff of one class of failures that are equally likely to be known. Classes are separate
  /// so that a frequent bug does not delay the others.
  struct Queue {
    /// How many modules to wait for each triage that found nothing new.
    uint64_t waitPerRepeat;
    uint64_t repeats = 0;
    uint64_t modulesAtLast = 0;
  };

  Queue &queueOf(const FailureSummary &summary);

  Queue fresh = {.waitPerRepeat = 2};
  Queue withKnownFingerprint = {.waitPerRepeat = 40};
  Queue explained = {.waitPerRepeat = 100};
  // Conditional modules have queues of their own, since they may far outnumber the real faults.
  Queue withNewAssumption = {.waitPerRepeat = 10};
  Queue conditional = {.waitPerRepeat = 40};
  Queue conditionalWithKnownFingerprint = {.waitPerRepeat = 400};
  /// The assumptions that findings need.
  AssumptionSet knownAssumptions;
  /// The rough signatures of the failures that were triaged.
  llvm::StringSet<> roughSignatures;
  std::set<std::pair<Verdict, OpFingerprint>> fingerprints;
};

} // namespace assay
