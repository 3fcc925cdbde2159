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

  bool canBeSuppliedAs(core::BoundaryType pointer) const {
    return type == pointer.scalar &&
           (isBuffer ? !isDead && !isPartlyHidden : isMutable && !declaredType);
  }
  bool canHold(const core::ConcreteLayout &layout) const {
    return !length || (layout.base >= 0 && layout.end <= *length);
  }
};

/// A point in a scenario at which the environment acts.
struct ScenarioPoint {
  /// 0 is start-up, and `n` is the `n`th call.
  uint32_t step = 0;
  /// 0 is before the step's call, and `n` is during its `n`th external call or print.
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
  bool invoke(core::FunctionId function, llvm::ArrayRef<Value> arguments, Values &results,
              const std::vector<Reply> &replies);
  void recordProfile();
  void finishStep(llvm::ArrayRef<Value> results, llvm::ArrayRef<core::BoundaryType> types);
  void answer(const core::Function &external, const std::vector<Reply> &replies, Values &results);
  void drawInputs(llvm::ArrayRef<core::BoundaryType> types, std::vector<Write> &writes,
                  InterfaceValues &data, Values &values);
  void applyInputs(llvm::ArrayRef<core::BoundaryType> types, llvm::ArrayRef<Write> writes,
                   llvm::ArrayRef<InterfaceValue> data, Values &values);

  void applyWrite(const Write &write);
  /// Converts a value from the environment, and appends the values of its registers.
  void importValue(const InterfaceValue &given, core::BoundaryType type, Values &values);
  /// Converts a value for the environment, taking its registers from the front of `values`.
  InterfaceValue exportValue(llvm::ArrayRef<Value> &values, core::BoundaryType type);
  InterfaceValue contentsOf(SharedObject &object);
  void observe(const core::Function *external, core::SiteId site, llvm::ArrayRef<Value> values,
               llvm::ArrayRef<core::BoundaryType> types);
  /// Gives the object a handle. `view` is the memref by which the program hands a buffer out.
  Handle share(ObjectId object, const View *view);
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
