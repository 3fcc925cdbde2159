// A function in the form that the machine runs.
#pragma once

#include "interpreter/core/Program.h"

namespace assay {

/// A common case of an opcode, which the machine has a short cut for.
enum class StepForm : uint8_t {
  General,
  Add64,
  Sub64,
  Mul64,
  SLess64,
  ULess,
  Equal,
  And,
  Xor,
  Narrow,
  FAdd32,
  FMul32,
  FAdd64,
  FMul64,
  // Those that move a value take one word.
  Copy,
  Select,
  PoisonIf,
  UndefinedIf,
  Get,
  Set,
  StoreElement,
  Jump,
  Branch,
};

constexpr bool isAccess(StepForm form) {
  return form == StepForm::Get || form == StepForm::Set || form == StepForm::StoreElement;
}

/// An instruction, with the fields that a short cut needs.
struct MachineStep {
  StepForm form;
  core::Slot result;
  uint32_t a, b, c;
  const core::Instruction *instruction;
};

struct StepBlock {
  const MachineStep *first;
  /// The first instruction, the number and the size of the block that this one stands for.
  const core::Instruction *position;
  core::BlockId origin;
  uint32_t cost;
};

class Machine;

/// A step of direct-threaded code. Its handler goes on with the following steps, and returns the
/// first that it cannot run.
struct ThreadedStep : MachineStep {
  using Handler = const ThreadedStep *(*)(Machine &, const ThreadedStep *, core::Word *frame);
  Handler handler = nullptr;
  /// For an access: the elements that it may touch with no other check, while the loop runs.
  llvm::MutableArrayRef<core::Word> window = {};
};

/// The later iterations of a loop that has one path, and a short cut for each step. While none of
/// its registers is tainted, the machine runs it on bits alone, like a trace of a tracing JIT.
struct StraightLoop {
  /// Where the general code takes over, if a step cannot be run in this way.
  struct SideExit {
    const MachineStep *step;
    uint32_t block;
  };

  bool isUntaintedIn(const core::Word *frame);

  /// The numbers of its blocks, the head first.
  llvm::iota_range<uint32_t> blocks;
  uint64_t cost = 0;
  /// The only jump is the last. A branch stays in the loop if its condition equals `b`.
  std::vector<ThreadedStep> steps = {};
  /// One for each step.
  std::vector<SideExit> exits = {};
  std::vector<core::Slot> registers = {};
  /// The places in `steps` of the accesses whose array is the same in each iteration.
  std::vector<uint32_t> steadyAccesses = {};
};

class StepCode {
public:
  StepCode(const core::Program &program, core::FunctionId id);

  /// Gives each innermost loop a second copy for its later iterations, without the instructions
  /// that would only repeat the first. Steps that are running stay valid.
  void peelLoops();

  const core::Function &function;
  const core::FunctionId id;
  /// The function's blocks come first, under their own numbers.
  std::vector<StepBlock> blocks;
  /// A jump to the head of one has its number, from 1, in `b`.
  std::vector<StraightLoop> straightLoops;

private:
  void addSteadyCopy(llvm::ArrayRef<core::BlockId> loop);
  /// Returns whether the copies from this block on are such a loop.
  bool addStraightLoop(uint32_t head);

  /// One for each instruction.
  std::vector<MachineStep> steps;
  std::vector<std::vector<MachineStep>> copies;
  bool isPeeled = false;
};

} // namespace assay
