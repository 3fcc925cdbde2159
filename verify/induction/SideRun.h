#pragma once

#include "verify/induction/Hypothesis.h"
#include "verify/prover/Executor.h"

#include "llvm/ADT/SetVector.h"

namespace assay::prover {

/// Something to show about one side, besides the invariants.
struct ProofObligation {
  enum class Kind : uint8_t {
    /// Invariants say nothing of new objects, or of which are shared.
    KeepsMemoryShape,
    /// A round of a loop that the other side lacks does nothing that can be seen.
    IsSilent,
    /// Such a loop of the output ends, if the input is defined.
    Ends,
  };

  Kind kind;
  const Invariant *cut;
  Term premise;
  /// Any one will do.
  llvm::SmallVector<Term, 1> claims;
};

/// What one side did on its way through start-up, a call or a function.
struct SymbolicTrace {
  std::deque<CutArrival> arrivals;
  std::vector<ProofObligation> obligations;
  SymbolicBehaviour behaviour;
  llvm::SetVector<Invariant *> assumed;
  /// It goes round a loop that the other side lacks, where the passage ends.
  Term repeatsUnpaired = Term::False;
  bool choosesFreely = false;
  /// The globals that it may hand out, where no invariant can say so.
  llvm::SetVector<ObjectId> escapes;
};

/// Runs one side under a hypothesis.
class SideExecutor final : public CutPointHandler {
public:
  /// The input needs `output`, which has started up.
  SideExecutor(Side side, InductionContext &context, CutPoints &cutPoints, NondetMatcher &matcher,
          const SideExecutor *output, Deadline deadline);

  /// The outside's variables go by these.
  enum Step : uint32_t { StartUp, Entry, Function };

  SymbolicTrace startUp();
  /// That start-up has returned and was defined, and that the facts about the module hold.
  Term hasStarted() const { return started; }
  /// From any state that the module's invariant allows, the outside writes what it may. The calls
  /// below start from there.
  SymbolicTrace awaitCall();
  SymbolicTrace call(EntryId entry);
  SymbolicTrace runSummarised(core::FunctionId function);
  bool gaveUp() const { return executor.gaveUp(); }

private:
  const Flow &flowOf(core::FunctionId function) override {
    return cutPoints.flowOf(side, function);
  }
  llvm::ArrayRef<ObjectId> globalObjects() const override { return context.globalObjects[side]; }
  ObjectId globalCount() const override { return context.globalCount; }
  Treatment treat(LoopSite loop, const State &state, unsigned rounds,
                  unsigned conditionalRounds) override;
  void enterLoop(LoopSite loop, State &state) override;
  void repeatLoop(const State &state) override;
  void leaveLoop() override { openLoops.pop_back(); }
  bool summarises(core::FunctionId function) const override {
    return cutPoints.summary(side, function).call != nullptr;
  }
  bool callSummary(core::FunctionId function, State &state) override;
  bool seesNaNBits() const override { return context.seesNaNBits; }
  Term choose(const SymbolicChoice &choice, const State &state) override;

  struct OpenLoop {
    Invariant *invariant;
    std::shared_ptr<const Snapshot> entered;
    /// As the round began.
    State head;
  };

  State begin(Step next);
  void focusOn(core::FunctionId function);
  SymbolicTrace finish();
  Term isLive(const State &state) const;
  std::shared_ptr<Snapshot> snapshotOf(const State &state);
  CutArrival &arrive(Invariant &invariant, const State &state, std::shared_ptr<const Snapshot> base);
  void pass(Invariant &invariant, State &state, llvm::ArrayRef<SymbolicValue> arguments = {});
  Term factsHold(const Invariant &invariant, const State &state, const Snapshot &base);
  void endStep(const State &state);
  /// `objectCount` is the last object that the cut knows of.
  void requireShapeOf(const Snapshot &earlier, const CutArrival &arrival, ObjectId objectCount,
                      Term sharesNothingNew);
  Term sharesOnlyGlobals(const State &state) const;
  void requireEnd(const OpenLoop &loop, const CutArrival &arrival);

  Side side;
  InductionContext &context;
  Terms &terms;
  CutPoints &cutPoints;
  NondetMatcher &matcher;
  const SideExecutor *output;
  SymbolicExecutor executor;
  Memory &memory;

  Step step = StartUp;
  SymbolicTrace trace;
  llvm::SmallVector<OpenLoop, 0> openLoops;
  unsigned freeRounds = 0;
  Term started = Term::False;
  /// As start-up left them.
  Counter sharedObjects;
  ObjectId lastingObjects = 0;
};

/// For the input, that nothing which follows counts. For the output, that it proves nothing.
Term hasStopped(Terms &terms, Side side, const ExitConditions &exits);

} // namespace assay::prover
