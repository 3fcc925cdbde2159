#pragma once

#include "verify/induction/FactFinder.h"
#include "verify/induction/Segment.h"

namespace assay::prover {

/// What an attempt showed. A gap says what it could not.
struct AttemptResult {
  struct Entry {
    std::optional<FailedObligation> failure;
    bool seemsDefined = false;
  };

  std::optional<FailedObligation> startUpFailure;
  /// Without a gap: a call refines in every state that the module's invariant allows, and keeps it.
  std::vector<Entry> entries;
  bool choosesAtStartUp = false;
  /// The private globals that the input may hand out.
  llvm::SetVector<core::GlobalId> escapes;
};

/// One try at a proof. It starts from the strongest invariants, and runs both sides and weakens the
/// invariants in turn until they hold. Then it checks what the outside sees.
class InductionAttempt {
public:
  InductionAttempt(InductionContext &context, const InductionConfig &config, llvm::ArrayRef<EntryId> entries,
          Deadline deadline);

  AttemptResult run();
  const CutPoints &invariants() const { return cutPoints; }

private:
  struct Task {
    /// One of these two is set, but for start-up and the outside's turn, which are the first tasks.
    std::optional<EntryId> entry = std::nullopt;
    const Invariant *call = nullptr;
    std::unique_ptr<TracePair> tracePair = nullptr;
    bool isStale = true;
  };

  /// Returns false if it ran out of time or space.
  bool findInvariants();
  void restart();
  Term hasStarted() const;
  void runTask(Task &task);
  void record(Task &task, BySide<SymbolicTrace> traces, Term given);
  /// Returns whether any changed.
  bool weakenInvariants();
  std::vector<std::optional<FailedObligation>> findFailures();

  InductionContext &context;
  Deadline deadline;
  CutPoints cutPoints;
  NondetMatcher matcher;
  std::optional<RangeInference> facts;
  BySide<std::optional<SideExecutor>> runs;
  std::deque<Task> tasks;
  size_t entryCount;
  /// The leading invariants that have not been checked against all their arrivals.
  llvm::SetVector<Invariant *> unchecked;
};

} // namespace assay::prover
