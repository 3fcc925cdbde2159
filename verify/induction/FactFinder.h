#pragma once

#include "verify/induction/Hypothesis.h"

#include <set>

namespace assay::prover {

/// Proposes facts about the input from its constants and from what its loops hold in sampled runs,
/// and drops those that are not inductive.
class RangeInference {
public:
  RangeInference(InductionContext &context, const LoopPairing &loops, llvm::ArrayRef<EntryId> entries);

  /// As `weaken`. It takes up each place that has started to vary, which until then met every fact
  /// that holds of its first value.
  bool revise(Invariant &invariant, llvm::ArrayRef<const CutArrival *> arrivals);

private:
  /// By visit, then by position among the live registers. Poison and non-integers are absent.
  using Rows = std::vector<std::vector<std::optional<llvm::APInt>>>;

  const Rows &rowsAt(const Invariant &invariant);
  std::vector<llvm::APInt> limitsFor(const Invariant &invariant, StateVariable subject);
  void propose(Invariant &invariant, StateVariable subject);
  bool isSeenToFail(const RangeFact &fact, const Rows &rows);
  bool dropFailures(Invariant &invariant, const CutArrival &arrival);

  InductionContext &context;
  std::map<LoopSite, Rows> traces;
  std::set<std::pair<uint32_t, StateVariable>> proposedFor;
};

} // namespace assay::prover
