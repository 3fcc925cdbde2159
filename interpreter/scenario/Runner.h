#pragma once

#include "interpreter/scenario/Interface.h"
#include "interpreter/scenario/Trace.h"

namespace assay {

/// An object that the outside can reach.
struct SharedObject {
  ObjectId object = 0;
  core::ScalarType type;
  bool isMutable = false;
  bool isWritable = false;
  /// For a public global that is shaped or opaque.
  mlir::Type declaredType = nullptr;
  /// For an array, unless the outside made it and so can have made it as long as it likes.
  std::optional<int64_t> length = std::nullopt;
  bool isBuffer = false;
  bool isDead = false;
  /// See `View`. The outside then leaves it alone.
  bool isVeiled = false;

  bool canBeSuppliedAs(core::BoundaryType pointer) const {
    return type == pointer.scalar && (isBuffer ? !isDead && !isVeiled : isMutable && !declaredType);
  }
  bool canHold(const core::ConcreteLayout &layout) const {
    return !length || (layout.base >= 0 && layout.end <= *length);
  }
};

/// A time at which the outside acts.
struct Moment {
  /// 0 is start-up.
  uint32_t step = 0;
  /// 0 is before the step's call, and `n` is during its `n`th external call or print.
  uint32_t turn = 0;
};

/// Makes up what the outside does as a run goes along, since that depends on what the run shares.
class InputSource {
public:
  virtual ~InputSource() = default;

  /// Argument or result number `position`. Handle `h` is `shared[h - 1]`.
  virtual Datum supply(Moment moment, unsigned position, core::BoundaryType type,
                       llvm::ArrayRef<SharedObject> shared) = 0;
  /// What to write to a writable object, if anything.
  virtual std::optional<Value> overwrite(Moment moment, Handle handle, const Value &current) = 0;
};

/// Plays the outside: it puts a program through uses, and records what can be seen.
class Runner {
public:
  /// The program has each of the interface's entries and public globals, with the same type.
  Runner(const core::Program &program, const Interface &interface);

  /// Stops after `mostSteps` steps, as if the use ended there. The trace lasts until the next run.
  const Trace &replay(const Scenario &scenario, llvm::ArrayRef<Choice> choices,
                      const Limits &limits,
                      uint32_t mostSteps = std::numeric_limits<uint32_t>::max());
  /// Fills in the writes, arguments and replies of a use that so far has only externs and entries.
  const Trace &improvise(Scenario &scenario, InputSource &inputSource, const Limits &limits);

  /// For the runs from now on. Null for none.
  void setObserver(BlockObserver observer) { machine.setObserver(observer); }
  void setErrorAnalysis(std::optional<ErrorAnalysis> analysis) {
    machine.setErrorAnalysis(analysis);
  }
  /// Before the first run.
  void startProfiling() { machine.startProfiling(); }

  const Trace &lastTrace() const { return trace; }
  /// As the last run left it.
  Value read(core::GlobalId global) const { return machine.read(global + 1); }
  uint64_t fuelSpent() const { return machine.fuelSpent(); }
  const Chooser &choices() const { return machine.choices(); }

private:
  /// The use that is being made up, and by whom.
  struct Draft {
    Scenario &scenario;
    InputSource &inputSource;
  };

  /// The end of a start-up that nothing outside bears on.
  struct StartedUp {
    Machine::Bookmark bookmark;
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
  void makeUp(llvm::ArrayRef<core::BoundaryType> types, std::vector<Write> &writes, Data &data,
              Values &values);
  void perform(llvm::ArrayRef<core::BoundaryType> types, llvm::ArrayRef<Write> writes,
               llvm::ArrayRef<Datum> data, Values &values);

  // In RunnerValues.cpp.
  void perform(const Write &write);
  /// Appends the values of its registers.
  void admit(const Datum &given, core::BoundaryType type, Values &values);
  /// Takes the values of its registers from the front.
  Datum release(llvm::ArrayRef<Value> &values, core::BoundaryType type);
  Datum contentsOf(SharedObject &object);
  void observe(const core::Function *external, core::SiteId site, llvm::ArrayRef<Value> values,
               llvm::ArrayRef<core::BoundaryType> types);
  /// `view` is the memref by which the program hands a buffer out.
  Handle share(ObjectId object, const View *view);
  const SharedObject *findShared(Handle handle, core::ScalarType type);

  const core::Program &program;
  const Interface &interface;
  std::vector<core::FunctionId> entries;
  Machine machine;
  /// With these, a short use of a large program does not pay for all its globals and initializers.
  std::optional<Machine::Bookmark> restarted;
  std::optional<StartedUp> startedUp;
  std::vector<SharedObject> shared;
  /// Of the objects that are not public globals.
  llvm::SmallDenseMap<ObjectId, Handle> lateHandles;
  llvm::SmallDenseMap<ObjectId, Handle> publicHandles;
  Moment now;
  /// How many external calls the present step has made.
  uint32_t answered = 0;
  /// The trace gets a quarter of the memory limit.
  uint64_t traceBytes = 0;
  /// Of the arrays in the trace, as if they shared nothing.
  uint64_t storedWords = 0;
  std::optional<Draft> draft;
  Trace trace;
};

} // namespace assay
