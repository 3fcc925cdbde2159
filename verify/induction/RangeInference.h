#pragma once

#include "verify/induction/CutPoints.h"

#include <set>

namespace assay::prover {

/// Infers `RangeFact`s about the input, in the style of Daikon and Houdini. It proposes bounds from
/// the input's constants and from the values seen in sampled runs, and drops those that are not
/// inductive.
class RangeInference {
public:
  RangeInference(InductionContext &context, const LoopPairing &loops,
                 llvm::ArrayRef<EntryId> entries);

  /// Proposes facts for each variable that has started to vary, and drops the facts that fail at an
  /// arrival. Returns whether the facts changed.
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
