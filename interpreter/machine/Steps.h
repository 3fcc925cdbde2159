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

private:
  void addSteadyCopy(llvm::ArrayRef<core::BlockId> loop);

  /// One for each instruction.
  std::vector<MachineStep> steps;
  std::vector<std::vector<MachineStep>> copies;
  bool isPeeled = false;
};

} // namespace assay
