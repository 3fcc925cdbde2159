#pragma once

#include "interpreter/scenario/Scenario.h"
#include "interpreter/scenario/Trace.h"

namespace assay {

/// An object that the environment can reach.
struct SharedObject {
  ObjectId object = 0;
  core::ScalarType type;
  bool isMutable = false;
  bool isWritable = false;
  /// The MLIR type of a public global that is shaped or opaque. Otherwise null.
  mlir::Type declaredType = nullptr;
  /// The length of an array. None if the environment made it, and so could have made it any length.
  std::optional<int64_t> length = std::nullopt;
  bool isBuffer = false;
  bool isDead = false;
  /// See `View::isPartlyHidden`. The environment neither writes such a buffer nor passes it back.
  bool isPartlyHidden = false;
  mlir::Attribute memorySpace = nullptr;
  /// The value that is being supplied must not overlap the object.
  bool isOffLimits = false;
  /// The running call got the object as a `noalias` argument, and has not handed it out. The
  /// environment may have no right to touch it, so no certain difference rests on its doing so.
  bool isExclusive = false;

  /// Whether the environment may supply a pointer or a memref that points into this object. A
  /// memref of another element type becomes an overlay.
  bool canBeSuppliedAs(core::BoundaryType pointer) const {
    if (!isBuffer)
      return type == pointer.scalar && isMutable && !declaredType && !isOffLimits;
    return pointer.isMemRef() && (type == pointer.scalar || isMutable) && !isDead &&
           !isPartlyHidden && memorySpace == pointer.memorySpace() && !isOffLimits;
  }
  bool canHold(const View &view, core::ScalarType array) const {
    // Doubles cannot overflow, and are exact at any size that a scenario may have.
    const auto bitsUpTo = [](int64_t position, core::ScalarType of) {
      return static_cast<double>(position) * of.element().widthInMemory();
    };
    return !length ||
           (view.layout.base >= 0 && bitsUpTo(view.layout.end, array) <= bitsUpTo(*length, type));
  }
};

/// A point in a scenario at which the environment acts.
struct ScenarioPoint {
  /// 0 is start-up, and `n` is the `n`th call.
  uint32_t step = 0;
  /// 0 is before the step's call, and `n` is after its `n`th external call, print or return from a
  /// callback.
  uint32_t turn = 0;
};

/// Generates the environment's actions during a run. They cannot be drawn in advance, since they
/// depend on which external calls the run makes and which objects it shares.
class InputSource {
public:
  virtual ~InputSource() = default;

  /// Gives argument or result number `position`. Handle `h` is `shared[h - 1]`.
  virtual InterfaceValue supply(ScenarioPoint point, unsigned position, core::BoundaryType type,
                                llvm::ArrayRef<SharedObject> shared) = 0;
  /// What to write to a writable object, if anything.
  virtual std::optional<Value> overwrite(ScenarioPoint point, Handle handle,
                                         const Value &current) = 0;
  /// The entry that an external function calls before it returns, if any.
  virtual std::optional<uint32_t> callBack(ScenarioPoint point) = 0;
};

/// Runs scenarios on a `Machine`. It plays the environment: it passes arguments, answers external
/// calls and writes shared objects. The result is a `Trace` of all that the environment can
/// observe, which differential testing compares between the input and the output.
class Runner {
public:
  /// The program must have each of the interface's entries and public globals, with the same type.
  Runner(const core::Program &program, const Interface &interface);

  /// Stops after `mostSteps` steps, as if the scenario ended there. The trace lasts until the next
  /// run.
  const Trace &replay(const Scenario &scenario, llvm::ArrayRef<Choice> choices,
                      const Limits &limits,
                      uint32_t mostSteps = std::numeric_limits<uint32_t>::max());
  /// Runs a scenario that so far names only externs and entries. Draws its writes, arguments and
  /// replies from `inputSource`, and records them in `scenario` for `replay`.
  const Trace &record(Scenario &scenario, InputSource &inputSource, const Limits &limits);

  /// Applies to all later runs. Null for none.
  void setObserver(BlockObserver observer) { machine.setObserver(observer); }
  void setErrorAnalysis(std::optional<ErrorAnalysis> analysis) {
    machine.setErrorAnalysis(analysis);
  }
  void setSymbolicData(SymbolicData *data) { machine.setSymbolicData(data); }
  /// Must be called before the first run.
  void startProfiling() { machine.startProfiling(); }

  const Trace &lastTrace() const { return trace; }
  /// The global's value at the end of the last run.
  Value read(core::GlobalId global) const { return machine.read(global + 1); }
  uint64_t fuelSpent() const { return machine.fuelSpent(); }
  const Chooser &choices() const { return machine.choices(); }

private:
  /// The scenario that `record` is filling in, and the source of its inputs.
  struct Recording {
    Scenario &scenario;
    InputSource &inputSource;
  };

  /// The state after a start-up that does not depend on the environment.
  struct StartedUp {
    Machine::SavedState state;
    Outcome outcome;
    std::vector<Profile> profiles;
  };

  void clearTrace(const Limits &limits);
  void restart(const Scenario &scenario, llvm::ArrayRef<Choice> choices, const Limits &limits);
  /// Returns whether every initializer returns.
  bool startUp(const Scenario &scenario, llvm::ArrayRef<Choice> choices, const Limits &limits);
  bool invoke(core::FunctionId function, llvm::ArrayRef<Value> arguments, Values &results);
  void recordProfile();
  void finishStep(llvm::ArrayRef<Value> results, const core::Signature &signature);
  Outcome onEvent(const core::Function &external, core::SiteId site,
                  llvm::ArrayRef<Value> arguments, Values &results);
  Outcome answer(const core::Function &external, core::SiteId site, Values &results);
  /// Gives stand-ins to the op's results, and to all memory that it may write.
  Outcome passOpaqueOp(const core::Function &op, core::SiteId site, Values &results);
  Outcome callBack(uint32_t replyNumber, size_t number);
  /// The replies of the present step. `recordedReplies` is the same list, during `record`.
  const std::vector<Reply> &replies() const;
  std::vector<Reply> &recordedReplies() const;
  /// Forgets the objects that were shared after the first `count`.
  void unshareAfter(size_t count);

  void drawWrites(std::vector<Write> &writes);
  /// Gives the registers of an entry's arguments, or else of an external function's results. They
  /// come from `given`, or are drawn into `drawn` if that is set. Returns false, and sets
  /// `exclusion`, if they are not ones that the environment may supply.
  bool supply(const core::Signature &signature, const Interface::Entry *entry,
              llvm::ArrayRef<InterfaceValue> given, InterfaceValues *drawn, Values &values);
  /// Why the environment may not supply the value, or nothing if it may.
  llvm::StringRef findBreach(const InterfaceValue &given) const;
  Outcome excludedAt(core::SiteId site) const {
    return {OutcomeKind::Undefined, site, Outcome::Detail::Excluded, exclusion};
  }
  void applyWrite(const Write &write);
  /// Converts a value from the environment, and appends the values of its registers.
  void importValue(const InterfaceValue &given, core::BoundaryType type, Values &values);
  /// Returns the object that the pointer points at.
  ObjectId importPointer(const InterfaceValue &item, core::BoundaryType type, Value contents);
  /// Converts a value for the environment, taking its registers from the front of `values`.
  InterfaceValue exportValue(llvm::ArrayRef<Value> &values, core::BoundaryType type);
  /// Turns the pointer in `item` into a handle.
  void exportPointer(InterfaceValue &item, core::BoundaryType type);
  /// Turns the pointer in `item` into its buffer's contents. `earlier` gathers the buffers that the
  /// same return hands over.
  void handOver(InterfaceValue &item, core::BoundaryType type,
                llvm::SmallVectorImpl<ObjectId> &earlier);
  InterfaceValue contentsOf(SharedObject &object);
  /// `values` are the arguments of an external function, and the results of any other.
  void observe(const core::Function *external, core::SiteId site, llvm::ArrayRef<Value> values,
               const core::Signature &signature);
  /// Gives the object a handle. `view` is the memref by which the program hands a buffer out.
  Handle share(ObjectId object, core::BoundaryType type, const View *view);
  const SharedObject *findShared(Handle handle, core::ScalarType type);

  const core::Program &program;
  const Interface &interface;
  std::vector<core::FunctionId> entries;
  Machine machine;
  /// Saved states, so that a short scenario on a large program does not pay for all of its globals
  /// and initializers.
  std::optional<Machine::SavedState> restarted;
  std::optional<StartedUp> startedUp;
  std::vector<SharedObject> shared;
  /// The handles of the objects that are not public globals.
  llvm::SmallDenseMap<ObjectId, Handle> lateHandles;
  llvm::SmallDenseMap<ObjectId, Handle> publicHandles;
  ScenarioPoint now;
  const Scenario *running = nullptr;
  /// How many callbacks have not returned yet.
  unsigned callbackDepth = 0;
  /// Why the scenario is excluded, if the environment is at fault.
  llvm::StringRef exclusion;
  /// How many external calls the present step has made.
  uint32_t repliesUsed = 0;
  /// The memory that the trace may take: a quarter of the run's limit.
  uint64_t traceBytes = 0;
  /// The size of the arrays in the trace, as if they shared nothing.
  uint64_t storedWords = 0;
  std::optional<Recording> recording;
  Trace trace;
};

} // namespace assay
