#pragma once

#include "verify/induction/CutPoints.h"
#include "verify/induction/NondetMatcher.h"
#include "verify/prover/SymbolicExecutor.h"

#include "llvm/ADT/SetVector.h"

namespace assay::prover {

/// Something to show about one side, besides the invariants.
struct ProofObligation {
  enum class Kind : uint8_t {
    /// No new object escapes, and no object becomes shared: invariants cannot express either.
    KeepsMemoryShape,
    /// An iteration of an unpaired loop does nothing observable.
    IsSilent,
    /// An unpaired loop of the output terminates, if the input is defined.
    Ends,
  };

  Kind kind;
  const Invariant *cut;
  Term premise;
  /// It is enough to show one of the claims.
  llvm::SmallVector<Term, 1> claims;
};

/// The result of executing one side through start-up, a call or a summarised function.
struct SymbolicTrace {
  std::deque<CutArrival> arrivals;
  std::vector<ProofObligation> obligations;
  SymbolicBehaviour behaviour;
  /// The invariants that the execution assumed. It must be repeated if one of them is weakened.
  llvm::SetVector<Invariant *> assumed;
  /// The condition that the path ends at the back edge of an unpaired loop.
  Term repeatsUnpaired = Term::False;
  /// The input makes a choice, other than that of an initial value.
  bool makesChoices = false;
  /// The globals whose address may escape, which no invariant can express.
  llvm::SetVector<ObjectId> escapes;
};

/// Executes one side symbolically under the current `CutPoints`. At each cut point it records a
/// `CutArrival`, and continues from an arbitrary state that satisfies the invariant.
class SideExecutor final : public CutPointHandler {
public:
  /// The input's executor needs `output`, which must have run start-up.
  SideExecutor(Side side, InductionContext &context, CutPoints &cutPoints, NondetMatcher &matcher,
               const SideExecutor *output, Deadline deadline);

  /// The step numbers that name the environment's variables.
  enum Step : uint32_t { StartUp, Entry, Function };

  SymbolicTrace startUp();
  /// The condition that start-up returned and was defined, and that the module's range facts hold.
  Term hasStarted() const { return started; }
  /// Runs the environment's turn from any state that the module's invariant allows. `call` and
  /// `runSummarised` start from the result.
  SymbolicTrace awaitCall();
  SymbolicTrace call(EntryId entry);
  SymbolicTrace runSummarised(core::FunctionId function);
  bool gaveUp() const { return executor.gaveUp(); }

private:
  const ControlFlowInfo &flowOf(core::FunctionId function) override {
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
  void callBack(State &state) override;
  bool seesNaNBits() const override { return context.seesNaNBits; }
  Term choose(const SymbolicChoice &choice, const State &state) override;

  struct OpenLoop {
    Invariant *invariant;
    std::shared_ptr<const Snapshot> entered;
    /// The state at the start of the iteration.
    State head;
  };

  State begin(Step next);
  void focusOn(core::FunctionId function);
  SymbolicTrace finish();
  Term isLive(const State &state) const;
  std::shared_ptr<Snapshot> snapshotOf(const State &state);
  CutArrival &arrive(Invariant &invariant, const State &state,
                     std::shared_ptr<const Snapshot> base);
  void pass(Invariant &invariant, State &state, llvm::ArrayRef<SymbolicValue> arguments = {});
  Term factsHold(const Invariant &invariant, const State &state, const Snapshot &base);
  void endStep(const State &state);
  /// `objectCount` is the last object that the cut point knows of.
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
  /// Whether the present step has to allow for callbacks.
  bool allowsCallbacks = false;
  SymbolicTrace trace;
  llvm::SmallVector<OpenLoop, 0> openLoops;
  unsigned freeRounds = 0;
  Term started = Term::False;
  /// The counts at the end of start-up.
  Counter sharedObjects;
  ObjectId lastingObjects = 0;
};

/// The condition that a run has stopped counting. For the input, nothing afterwards constrains the
/// output. For the output, nothing afterwards can match the input.
Term hasStopped(Terms &terms, Side side, const ExitConditions &exits);

} // namespace assay::prover
