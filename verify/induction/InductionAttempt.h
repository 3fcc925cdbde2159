#pragma once

#include "verify/induction/RangeInference.h"
#include "verify/induction/TracePair.h"

namespace assay::prover {

/// What an attempt proved, and what it could not.
struct AttemptResult {
  struct Entry {
    std::optional<FailedObligation> failure;
    bool seemsDefined = false;
  };

  std::optional<FailedObligation> startUpFailure;
  /// An entry without a failure refines in every state that the module's invariant allows, and
  /// preserves that invariant.
  std::vector<Entry> entries;
  /// The input makes a choice during start-up, other than that of an initial value.
  bool choosesAtStartUp = false;
  /// The private globals that the input may hand out.
  llvm::SetVector<core::GlobalId> escapes;
};

/// One try at an inductive proof, under one `InductionConfig`. It is the Houdini fixed point: start
/// from the strongest candidate invariants, execute both sides, weaken the candidates that fail,
/// and repeat until all hold. Then it checks that the sides make the same observations.
class InductionAttempt {
public:
  InductionAttempt(InductionContext &context, const InductionConfig &config,
                   llvm::ArrayRef<EntryId> entries, Deadline deadline);

  AttemptResult run();
  const CutPoints &invariants() const { return cutPoints; }

private:
  /// A piece of code that both sides execute: start-up, the environment's turn, an entry or a
  /// summarised function.
  struct Task {
    /// At most one of the two is set. Neither is for start-up and the environment's turn.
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
  /// Returns whether any invariant changed.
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
  /// The primary invariants that have not been checked against all their arrivals.
  llvm::SetVector<Invariant *> unchecked;
};

} // namespace assay::prover
