#pragma once

#include "interpreter/core/ControlFlowInfo.h"
#include "verify/Sides.h"
#include "verify/prover/Boundary.h"

#include <deque>

namespace assay::prover {

using core::ControlFlowInfo;

/// A loop of one side, named by its head.
struct LoopSite {
  core::FunctionId function = 0;
  core::BlockId head = 0;

  auto operator<=>(const LoopSite &) const = default;
};

/// Lets a `SymbolicExecutor` cover runs of any length. At a *cut point*, a loop head or a call, the
/// handler replaces the state by an arbitrary one that satisfies an invariant. One pass through the
/// code then stands for all runs.
class CutPointHandler {
public:
  virtual ~CutPointHandler() = default;

  virtual const ControlFlowInfo &flowOf(core::FunctionId function) = 0;
  /// The object of each global. Ids up to `globalCount` that are not listed stay unused.
  virtual llvm::ArrayRef<ObjectId> globalObjects() const = 0;
  virtual ObjectId globalCount() const = 0;

  enum class Treatment : uint8_t { Unroll, Cut, Unreachable };
  /// Decides what to do with a state at a loop head, after `rounds` iterations. Of those,
  /// `conditionalRounds` are skipped on some input.
  virtual Treatment treat(LoopSite loop, const State &state, unsigned rounds,
                          unsigned conditionalRounds) = 0;
  virtual void enterLoop(LoopSite loop, State &state) = 0;
  /// The next two refer to the innermost cut loop. A path ends at that loop's back edge.
  virtual void repeatLoop(const State &state) = 0;
  virtual void leaveLoop() = 0;

  virtual bool summarises(core::FunctionId function) const = 0;
  /// Turns the state's values from arguments into results. Returns false if the call never ends.
  virtual bool callSummary(core::FunctionId function, State &state) = 0;

  /// Stands for any callbacks that the environment makes during an external call.
  virtual void callBack(State &state) = 0;

  /// Whether anything can tell one NaN from another.
  virtual bool seesNaNBits() const = 0;
  /// Returns the outcome of a choice. `choice.variable` holds the default outcome.
  virtual Term choose(const SymbolicChoice &choice, const State &state) = 0;
};

/// Executes one side's core IR on terms, down all paths at once, and collects its
/// `SymbolicBehaviour`. Blocks run in a weak topological order, and states merge wherever paths
/// join. Calls are inlined, without native recursion. Loops are unrolled to a bound, or else cut by
/// a `CutPointHandler`.
class SymbolicExecutor {
public:
  /// A loop may iterate, and a function recurse, `unrollBound` times, which also bounds dynamic
  /// sizes. Iterations that no input can avoid are not counted while that stays cheap. With
  /// `cutHandler`, the handler decides about loops instead.
  SymbolicExecutor(const core::Program &program, const Interface &interface, Terms &terms,
                   Environment &environment, unsigned unrollBound, Deadline deadline,
                   CutPointHandler *cutHandler = nullptr);

  /// Makes `behaviour` record when each of the probes is hit.
  void watch(llvm::ArrayRef<Probe *> probes);

  /// Both return the state in which the step returns, or nothing if it never does.
  std::optional<State> startUp();
  std::optional<State> call(const State &start, uint32_t step, Term isCalled, EntryId entry);
  /// From now on, each external call may call back one of these entries, which are sorted.
  void allowCallbacks(llvm::ArrayRef<EntryId> entries) { callbackEntries.assign(entries); }
  /// Makes the alternatives of one step the start of the next.
  std::optional<State> finishStep(llvm::MutableArrayRef<State> alternatives);

  /// Runs a function on the state's values, which become its results.
  std::optional<State> run(core::FunctionId function, State state);

  // For a `CutPointHandler`, which puts steps together by itself.
  Memory &objects() { return memory; }
  Boundary &environmentBoundary() { return boundary; }
  SymbolicBehaviour takeBehaviour();
  void noteUndefined(Path path, Term condition = Term::True);

  void allowStalePoison() { boundary.allowStalePoison(); }
  const SymbolicBehaviour &behaviour() const { return found; }
  std::vector<SymbolicObservation> takeObservations() {
    return std::exchange(found.observations, {});
  }
  Term guard(const State &state) const { return paths.guard(state.path); }
  Term initialValue(core::GlobalId global) const { return initialValues[global]; }
  /// The encoding outgrew its time or space, and must not be used.
  bool gaveUp() const { return hasGivenUp; }
  bool isOverdue() const;

private:
  /// How often a loop has gone round, or a function has been entered and not left.
  struct Rounds {
    unsigned total = 0;
    /// The rounds that some input avoids.
    unsigned conditional = 0;
    Term lastGuard = Term::False;

    void add(Term guard) {
      conditional += total++ > 0 && guard != lastGuard;
      lastGuard = guard;
    }
  };

  struct Loop {
    uint32_t head;
    Rounds rounds = {};
    /// The states at the head in the last few rounds.
    llvm::SmallVector<State, 0> recent = {};
    bool isCut = false;
  };

  struct Frame {
    core::FunctionId id;
    const core::Function &function;
    const ControlFlowInfo &flow;
    /// The function's entry in `recursion` before this call.
    Rounds outerRounds;
    std::vector<SymbolicValue> registers = {};
    /// By block: the states that wait to enter it.
    std::vector<llvm::SmallVector<State, 0>> arrivals = {};
    llvm::SmallVector<State, 0> returns = {};
    llvm::SmallVector<Loop> loops = {};
    /// The next block to consider, in `flow.order`.
    uint32_t position = 0;
    /// The state in the present block, and what is left of the block.
    State state = {};
    llvm::ArrayRef<core::Instruction> rest = {};
    /// How many opaque ops enclose the call.
    unsigned opaqueDepth = 0;
  };

  unsigned opaqueDepthAt(const Frame &frame, const core::Instruction &instruction) const {
    return frame.opaqueDepth + program.sites[instruction.site].opaqueDepth;
  }

  void addGlobals();
  /// The state's values are the arguments. Returns false if that would pass the bound.
  bool pushFrame(core::FunctionId function, State state);
  std::optional<State> popFrame();
  bool enterNextBlock(Frame &frame);
  bool admitRound(Rounds &rounds, Path path, const core::Instruction *start);
  bool admitIteration(Frame &frame, core::BlockId head);
  bool cutIteration(Frame &frame, core::BlockId head);
  void goTo(Frame &frame, core::BlockId block, Term condition);
  void noteProbes(const Frame &frame, const core::Instruction &instruction);
  void execute(Frame &frame, const core::Instruction &instruction);
  void executeGuard(Path path, core::Opcode opcode, SymbolicValue condition);
  void note(Term &exitCondition, Path path, Term condition = Term::True);
  void noteUnsupported(Path path, const core::Instruction &instruction,
                       Term condition = Term::True);

  SymbolicValue compute(Frame &frame, const core::Instruction &instruction);
  SymbolicValue chooseAny(Frame &frame, const core::Instruction &instruction);
  SymbolicValue approximate(Frame &frame, const core::Instruction &instruction);
  /// `choice.variable` holds the default outcome.
  Term choose(SymbolicChoice choice, const State &state);
  void executeCall(Frame &frame, const core::Instruction &instruction);

  Term initialArray(const core::Global &global);
  Term storageOf(const State &state, Term pointer, core::ScalarType type);
  void executeEvent(Frame &frame, const core::Instruction &instruction,
                    const core::Function &external, Party party);
  void callBack(State &state);
  void storeWhole(State &state, Term pointer, core::ScalarType type, SymbolicValue value);
  void lendOrNeedOwn(State &state, const core::Instruction &instruction, Term pointer);
  void leaveScope(State &state, Term token);

  const core::Program &program;
  const Interface &interface;
  Terms &terms;
  Environment &environment;
  unsigned unrollBound;
  Deadline deadline;
  CutPointHandler *cutHandler;

  SymbolicBehaviour found;
  PathTree paths;
  Memory memory;
  Boundary boundary;
  /// By global.
  std::vector<ObjectId> globalObjects;
  std::vector<Term> initialValues;
  llvm::DenseMap<std::pair<Term, uint32_t>, Term> approximations;
  std::vector<std::optional<ControlFlowInfo>> flows;
  std::vector<Rounds> recursion;
  std::deque<Frame> frames;
  llvm::DenseMap<const core::Instruction *, llvm::SmallVector<const Probe *, 1>> watched;
  llvm::SmallVector<EntryId> callbackEntries;
  uint64_t executed = 0;
  bool isStartingUp = true;
  bool hasGivenUp = false;
};

} // namespace assay::prover
