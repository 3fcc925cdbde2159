#pragma once

#include "interpreter/Limits.h"
#include "interpreter/core/Program.h"
#include "interpreter/machine/ArrayHeap.h"
#include "interpreter/machine/Choices.h"
#include "interpreter/machine/Profile.h"
#include "interpreter/machine/RoundingErrors.h"
#include "interpreter/machine/Steps.h"
#include "interpreter/machine/SymbolicData.h"
#include "interpreter/machine/Value.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay {

/// How a call ended.
enum class OutcomeKind : uint8_t {
  Returned,
  /// An assertion failed.
  Trapped,
  /// An external function ended the program.
  Exited,
  Undefined,
  /// A state repeated with nothing observed in between, so the call never returns.
  Diverged,
  OutOfFuel,
  OutOfMemory,
  Unsupported,
};

struct Outcome {
  OutcomeKind kind = OutcomeKind::Returned;
  core::SiteId site = 0;
  /// Qualifies `kind`.
  enum class Detail : uint8_t {
    None,
    /// `Unsupported`, but at an opaque op, which the prover can go past.
    Opaque,
    /// `Undefined`, but by `Opcode::ExcludedIf`, which is never held against the output.
    Excluded,
  };
  Detail detail = Detail::None;
  /// Replaces the site's reason, where the environment is the cause.
  llvm::StringRef reason = {};

  /// The program ended as programs may, and before the call returned.
  bool endsProgram() const { return kind == OutcomeKind::Trapped || kind == OutcomeKind::Exited; }
};

/// What a pointer holds. Global `g` is object `g + 1`, and allocated objects follow.
using ObjectId = uint32_t;

using Values = llvm::SmallVector<Value, 4>;

/// Called on each entry into a block, before its first instruction runs.
using BlockObserver =
    llvm::function_ref<void(core::FunctionId, core::BlockId, llvm::ArrayRef<core::Word> frame)>;

/// The interpreter of the core IR. It runs calls on concrete values, and keeps memory between them.
/// core/Builder.h describes the memory model, and `Runner` plays the environment around it.
///
/// Each value carries a `core::Taint`, as in dynamic taint analysis, so that a comparison can tell
/// a real difference from one that a choice or a rounding explains. Endless loops are detected by a
/// repeated state. Interpreted calls use no native stack.
class Machine {
public:
  /// Handles an external call or a print at `site`. Any outcome but `Returned` ends the run.
  using EventHandler =
      llvm::function_ref<Outcome(const core::Function &external, core::SiteId site,
                                 llvm::ArrayRef<Value> arguments, Values &results)>;

  /// The state between two calls, for later runs to resume from.
  struct SavedState;

  explicit Machine(const core::Program &program);

  /// Takes effect at the next restart. Null for none.
  void setObserver(BlockObserver newObserver) { observer = newObserver; }
  void setErrorAnalysis(std::optional<ErrorAnalysis> analysis) { errorAnalysis = analysis; }
  /// Needed by any run with symbolic data.
  void setSymbolicData(SymbolicData *data) { symbolic = data; }
  void startProfiling() { profiler.emplace(program); }
  /// The counts since the last `takeProfile`. Nothing unless the machine is profiling.
  std::optional<Profile> takeProfile() {
    return profiler ? std::optional(profiler->take()) : std::nullopt;
  }

  /// Gives every global its initial value. The initializers have not run.
  void restart(const Limits &newLimits, llvm::ArrayRef<Choice> script);
  /// Nothing if the run has made a choice, since another script could choose differently.
  std::optional<SavedState> save() const;
  /// Skips the restart and the calls that led to `from`. Returns false, and does nothing, if those
  /// calls must be observed or might exceed the limits.
  bool resume(const SavedState &from, const Limits &newLimits, llvm::ArrayRef<Choice> script);

  Outcome call(core::FunctionId function, llvm::ArrayRef<Value> arguments, Values &results,
               EventHandler onEvent);

  /// Like `call`, from within an `EventHandler`.
  Outcome callBack(core::FunctionId function, llvm::ArrayRef<Value> arguments, Values &results,
                   EventHandler onEvent);

  /// Makes a heap buffer if `contents` is an array, and a variable otherwise.
  ObjectId allocate(const Value &contents);
  /// Makes a buffer that is the bytes of `other` at another element type. Only the positions from
  /// `first` up to `end` are sure to start with those bytes.
  ObjectId overlay(ObjectId other, core::ScalarType element, int64_t first, int64_t end);
  bool isOverlaid(ObjectId object) const { return objects[object].bytesOf != 0; }
  /// The oldest object that has the same bytes, which may be `object` itself.
  ObjectId bytesOf(ObjectId object) const {
    return isOverlaid(object) ? objects[object].bytesOf : object;
  }
  /// Makes a store to this position undefined. A variable has only position 0.
  void protect(ObjectId object, int64_t position) { objects[object].readOnly = position; }
  /// A dead buffer reads as poison.
  Value read(ObjectId object) const;
  void write(ObjectId object, const Value &value) {
    noteChange(object);
    importValue(wordsOf(object), value);
  }
  core::Storage storageOf(ObjectId object) const { return objects[object].storage; }
  bool isLent(ObjectId object) const { return objects[object].aliasKind != core::AliasKind::None; }
  core::ScalarType typeOf(ObjectId object) const { return objects[object].type; }

  /// The taint of everything that has decided the run's path, or could have made it undefined.
  core::Taint pathTaint() const { return controlTaint; }
  uint64_t fuelSpent() const { return spent; }
  const Chooser &choices() const { return chooser; }

  /// As in `Scenario`. A state that was saved under another value must not be resumed.
  uint32_t standIns = 0;

private:
  struct Object {
    uint32_t firstWord = 0;
    core::ScalarType type;
    core::Storage storage = core::Storage::Variable;
    int64_t length = 0;
    core::AliasKind aliasKind = core::AliasKind::None;
    /// Buffers that overlay each other all name the first of them here.
    ObjectId bytesOf = 0;
    std::optional<int64_t> readOnly = std::nullopt;
  };

  /// A call that waits for its callee.
  struct Caller {
    StepCode *code;
    const MachineStep *call;

    bool operator==(const Caller &other) const {
      return call->instruction == other.call->instruction;
    }
  };

  /// The whole state at the start of a block, kept to recognise an endless loop.
  struct Snapshot {
    const core::Instruction *position = nullptr;
    std::vector<Caller> callers;
    std::vector<core::Word> stack;
    std::vector<core::Word> memory;
    ArrayHeap arrays;
  };

  Outcome enterAndRun(core::FunctionId function, llvm::ArrayRef<Value> arguments, Values &results,
                      EventHandler onEvent);
  /// `Untainted` is for a `StraightLoop` in a plain run.
  enum class Mode : uint8_t { Plain, BoundsErrors, Symbolic, Untainted };
  StepCode &codeOf(core::FunctionId function);
  template <Mode RunMode>
  Outcome run(StepCode *code, Values &results, EventHandler onEvent);
  /// Goes on from the head of the loop, which has been entered, and returns the next step.
  LLVM_ATTRIBUTE_NOINLINE const MachineStep *runUntainted(const StepCode &code, StraightLoop &loop,
                                                          core::Word *frame);
  /// Runs a step that is no jump, if its case is a common one, and returns whether it did.
  template <Mode RunMode>
  LLVM_ATTRIBUTE_ALWAYS_INLINE bool takeShortCut(StepForm form, const MachineStep &step,
                                                 core::Word *frame);
  /// The handler of consecutive steps of these forms. With several, it is a superinstruction.
  template <StepForm... Forms>
  static const ThreadedStep *handle(Machine &machine, const ThreadedStep *step, core::Word *frame);
  /// The handler that an access falls back on outside its window.
  LLVM_ATTRIBUTE_NOINLINE static const ThreadedStep *
  handleAccess(Machine &machine, const ThreadedStep *step, core::Word *frame);
  static void assignHandlers(llvm::MutableArrayRef<ThreadedStep> steps);
  /// The contents that a `Set` or a `StoreElement` may write in place. Else null.
  LLVM_ATTRIBUTE_ALWAYS_INLINE Elements *findWritable(StepForm form, const core::Word &target);
  template <Mode RunMode>
  LLVM_ATTRIBUTE_ALWAYS_INLINE bool writeQuickly(StepForm form, const MachineStep &step,
                                                 const core::Word *frame);
  void openWindows(StraightLoop &loop, const core::Word *frame);
  /// Runs an instruction that stays in its block and its frame. Any outcome ends the run.
  std::optional<Outcome> execute(const core::Instruction &instruction, core::Word *frame);
  std::optional<Outcome> executeOnObject(const core::Instruction &instruction, core::Word *frame);
  /// Like `execute`, in a run with symbolic data.
  std::optional<Outcome> executeSymbolically(const core::Instruction &instruction,
                                             core::Word *frame);
  bool mayUseBuffers(ObjectId first, ObjectId second);
  void compute(const core::Instruction &instruction, core::Word *frame);
  void multiplyAdd(const core::Instruction &instruction, core::Word *frame);
  void finishCompute(const core::Instruction &instruction, core::Word *frame, llvm::APInt bits,
                     core::Taint taint);
  void choose(const core::Instruction &instruction, core::Word *frame);
  void reinterpret(const core::Instruction &instruction, core::Word *frame);
  Outcome raiseEvent(const core::Function &external, const core::Instruction &instruction,
                     core::Word *frame, EventHandler onEvent);
  Outcome raiseOpaqueEvent(const core::Function &function, const core::Instruction &instruction,
                           core::Word *frame, EventHandler onEvent);
  Outcome print(const core::Function &function, const core::Instruction &instruction,
                const core::Word *frame, EventHandler onEvent);
  void profileSink(const core::Instruction &instruction, core::Slot slot, const core::Word *frame) {
    if (hasAny(frame[slot].taint, core::Taint::Poison) && profiler) [[unlikely]]
      profiler->notePoison(instruction, slot);
  }
  void profileSinks(const core::Function &function, const core::Instruction &instruction,
                    const core::Word *frame);
  void readValues(const core::Word *frame, llvm::ArrayRef<core::Reg> registers,
                  Values &values) const;
  void writeValues(core::Word *frame, llvm::ArrayRef<core::Reg> registers,
                   llvm::ArrayRef<Value> values);
  core::Word readForControl(const core::Word &word) {
    controlTaint |= without(word.taint, core::Taint::Poison);
    return word;
  }
  bool hasRoomFor(size_t words) const;
  /// Returns the new frame, or null if there is no room.
  core::Word *pushFrame(const core::Function &function);
  /// Called at a block when a snapshot is due or may match. Says why the run ends, if it does.
  LLVM_ATTRIBUTE_NOINLINE std::optional<OutcomeKind> checkProgress(StepCode &code, StepBlock block);
  void scheduleCheckpoint(uint64_t fuel);
  bool hasStackOfSnapshot();
  /// Taints the run if the object is lent, since a change to it may also change its alias.
  void noteChange(ObjectId object, core::AliasKind weakest = core::AliasKind::Clone) {
    if (objects[object].aliasKind >= weakest)
      controlTaint |= core::aliasedTaint;
  }
  static void copyValue(core::Word *to, const core::Word *from, core::ScalarType type) {
    *to = *from;
    for (unsigned i = 1; i < type.words(); ++i) [[unlikely]]
      to[i] = from[i];
  }
  core::Word *wordsOf(ObjectId object) { return &memory[objects[object].firstWord]; }

  Value exportValue(const core::Word *words, core::ScalarType type) const;
  void importValue(core::Word *words, const Value &value);
  Value initialContents(const core::Global &global) const;

  // The instructions on arrays. A result of false is "out of memory".
  bool fillArray(const core::Instruction &instruction, core::Word *frame);
  bool loadTable(const core::Instruction &instruction, core::Word *frame);
  bool cloneArray(const core::Instruction &instruction, core::Word *frame);
  void getElement(const core::Instruction &instruction, core::Word *frame);
  bool setElement(core::Word array, const core::Instruction &instruction, core::Word *frame);
  bool allocateBuffer(const core::Instruction &instruction, core::Word *frame);
  void updateOverlays(ObjectId written, int64_t position);
  void freeOverlays(ObjectId freed);
  bool collectGarbage();
  void leaveScope(size_t olderObjects);

  const core::Program &program;
  Limits limits;
  Chooser chooser;
  core::Taint controlTaint = core::Taint::None;
  uint64_t spent = 0;
  uint64_t nextCheckpoint = 0;
  /// The fuel at which to call `checkProgress`: the next checkpoint or the limit. With an observer
  /// it is zero, so that the inner loop needs no separate test for one.
  uint64_t nextPause = 0;
  BlockObserver observer;
  std::optional<ErrorAnalysis> errorAnalysis;
  SymbolicData *symbolic = nullptr;
  /// By function. Each is made for its first call.
  std::vector<std::unique_ptr<StepCode>> codes;
  std::optional<Profiler> profiler;
  Snapshot snapshot;
  size_t lastMismatch = 0;

  std::vector<Object> objects;
  std::vector<ObjectId> stackObjects;
  ArrayHeap arrays;
  std::vector<core::Word> memory;
  std::vector<core::Word> stack;
  std::vector<Caller> callers;
};

struct Machine::SavedState {
  uint64_t memoryLimit;
  core::Taint controlTaint;
  uint64_t spent;
  uint64_t nextCheckpoint;
  std::vector<Object> objects;
  std::vector<ObjectId> stackObjects;
  ArrayHeap arrays;
  std::vector<core::Word> memory;
};

} // namespace assay
