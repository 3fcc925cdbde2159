#pragma once

#include "interpreter/Limits.h"
#include "interpreter/core/Program.h"
#include "interpreter/machine/ArrayHeap.h"
#include "interpreter/machine/Choices.h"
#include "interpreter/machine/Profile.h"
#include "interpreter/machine/RoundingErrors.h"
#include "interpreter/machine/Value.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay {

enum class Ending : uint8_t {
  Returned,
  /// An assertion failed.
  Trapped,
  Undefined,
  /// A state came back with nothing observed in between, so the call never returns.
  Diverged,
  OutOfFuel,
  OutOfMemory,
  Unsupported,
};

struct Outcome {
  Ending ending = Ending::Returned;
  core::SiteId site = 0;
  /// Why an ending is less than it seems.
  enum class Excuse : uint8_t {
    None,
    /// It is `Unsupported`, at an op that the prover can go past.
    Opaque,
    /// It is `Undefined`, but by `Opcode::ExcludedIf`, which is no fault of an output.
    Excluded,
  };
  Excuse excuse = Excuse::None;
};

/// What a pointer holds: global `g` is object `g + 1`, and the outside's objects follow.
using ObjectId = uint32_t;

using Values = llvm::SmallVector<Value, 4>;

/// Hears of each entry into a block, before its first instruction runs.
using BlockObserver =
    llvm::function_ref<void(core::FunctionId, core::BlockId, llvm::ArrayRef<core::Word> frame)>;

/// Runs a program's functions, as often as wanted. It uses no native stack for their calls.
class Machine {
public:
  /// Plays an external function or a print at `site`. Returns false if it is out of memory.
  using EventHandler = llvm::function_ref<bool(const core::Function &external, core::SiteId site,
                                               llvm::ArrayRef<Value> arguments, Values &results)>;

  /// A moment between two calls, for later runs to start from.
  struct Bookmark;

  explicit Machine(const core::Program &program);

  /// From the next restart on. Null for none.
  void setObserver(BlockObserver newObserver) { observer = newObserver; }
  void setErrorAnalysis(std::optional<ErrorAnalysis> analysis) { errorAnalysis = analysis; }
  void startProfiling() { profiler.emplace(program); }
  /// Of the calls since the last one of these. Nothing unless it is profiling.
  std::optional<Profile> takeProfile() {
    return profiler ? std::optional(profiler->take()) : std::nullopt;
  }

  /// Gives every global its initial value. The initializers have not run.
  void restart(const Limits &newLimits, llvm::ArrayRef<Choice> script);
  /// Nothing if the run has made a choice, which another script would make otherwise.
  std::optional<Bookmark> bookmark() const;
  /// In place of a restart and the calls up to the bookmark. Returns false, and does nothing, if
  /// those calls are to be observed or might not fit the limits.
  bool resume(const Bookmark &from, const Limits &newLimits, llvm::ArrayRef<Choice> script);

  Outcome call(core::FunctionId function, llvm::ArrayRef<Value> arguments, Values &results,
               EventHandler onEvent);

  /// An array makes a buffer on the heap.
  ObjectId allocate(const Value &contents);
  /// A dead buffer is poison.
  Value read(ObjectId object) const;
  void write(ObjectId object, const Value &value) {
    noteChange(object);
    importValue(wordsOf(object), value);
  }
  core::Storage storageOf(ObjectId object) const { return objects[object].storage; }
  bool isLent(ObjectId object) const { return objects[object].loan != core::Loan::None; }
  core::ScalarType typeOf(ObjectId object) const { return objects[object].type; }

  /// The marks of everything that has steered the run, or could have made it undefined.
  core::Taint pathTaint() const { return steering; }
  uint64_t fuelSpent() const { return spent; }
  const Chooser &choices() const { return chooser; }

private:
  struct Object {
    uint32_t firstWord = 0;
    core::ScalarType type;
    core::Storage storage = core::Storage::Variable;
    int64_t length = 0;
    core::Loan loan = core::Loan::None;
  };

  /// A call that waits for its callee.
  struct Caller {
    const core::Function *function;
    const core::Instruction *call;

    bool operator==(const Caller &) const = default;
  };

  /// The whole state at the start of a block, kept to recognise an endless loop.
  struct Snapshot {
    const core::Instruction *position = nullptr;
    std::vector<Caller> callers;
    std::vector<core::Word> stack;
    std::vector<core::Word> memory;
    ArrayHeap arrays;
  };

  template <bool BoundsErrors>
  Outcome run(const core::Function *function, Values &results, EventHandler onEvent);
  void compute(const core::Instruction &instruction, core::Word *frame);
  void multiplyAdd(const core::Instruction &instruction, core::Word *frame);
  void finishCompute(const core::Instruction &instruction, core::Word *frame, llvm::APInt bits,
                     core::Taint taint);
  void choose(const core::Instruction &instruction, core::Word *frame);
  void reinterpret(const core::Instruction &instruction, core::Word *frame);
  bool raiseEvent(const core::Function &external, const core::Instruction &instruction,
                  core::Word *frame, EventHandler onEvent);
  bool print(const core::Function &function, const core::Instruction &instruction,
             const core::Word *frame, EventHandler onEvent);
  void profileOutlet(const core::Instruction &instruction, core::Slot slot,
                     const core::Word *frame) {
    if (hasAny(frame[slot].taint, core::Taint::Poison) && profiler) [[unlikely]]
      profiler->notePoison(instruction, slot);
  }
  void profileOutlets(const core::Function &function, const core::Instruction &instruction,
                      const core::Word *frame);
  void readValues(const core::Word *frame, llvm::ArrayRef<core::Reg> registers,
                  Values &values) const;
  void writeValues(core::Word *frame, llvm::ArrayRef<core::Reg> registers,
                   llvm::ArrayRef<Value> values);
  bool hasRoomFor(size_t words) const;
  /// Returns the new frame, or null if there is no room.
  core::Word *pushFrame(const core::Function &function);
  LLVM_ATTRIBUTE_NOINLINE void tellObserver(const core::Function &function, core::BlockId block);
  /// Called at a block when a snapshot is due or may match. Says why the run ends, if it does.
  std::optional<Ending> checkProgress(const core::Instruction *position);
  void scheduleCheckpoint(uint64_t fuel);
  bool hasStackOfSnapshot();
  /// What may be an alias of a lent buffer may change with it.
  void noteChange(ObjectId object, core::Loan weakest = core::Loan::Clone) {
    if (objects[object].loan >= weakest)
      steering |= core::aliasedTaint;
  }
  core::Word *wordsOf(ObjectId object) { return &memory[objects[object].firstWord]; }

  // In MachineArrays.cpp.
  /// Returns false if it is out of memory.
  bool runOnArrays(const core::Instruction &instruction, core::Word *frame);
  Value exportValue(const core::Word *words, core::ScalarType type) const;
  void importValue(core::Word *words, const Value &value);
  Value initialContents(const core::Global &global) const;
  void setElement(core::Word array, core::Word position, const core::Word *value);
  void leaveScope(size_t olderObjects);

  const core::Program &program;
  Limits limits;
  Chooser chooser;
  core::Taint steering = core::Taint::None;
  uint64_t spent = 0;
  uint64_t nextCheckpoint = 0;
  /// The checkpoint or the end of the fuel. It is zero with an observer, which thus needs no test
  /// of its own in each block.
  uint64_t nextPause = 0;
  BlockObserver observer;
  std::optional<ErrorAnalysis> errorAnalysis;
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

struct Machine::Bookmark {
  uint64_t memoryLimit;
  core::Taint steering;
  uint64_t spent;
  uint64_t nextCheckpoint;
  std::vector<Object> objects;
  std::vector<ObjectId> stackObjects;
  ArrayHeap arrays;
  std::vector<core::Word> memory;
};

} // namespace assay
