#include "interpreter/core/Effects.h"

namespace assay::core {

void ReachableCode::visitFrom(
    FunctionId root, llvm::function_ref<void(const Function &, const Instruction &)> visit) {
  llvm::SmallVector<FunctionId> worklist{root};
  while (!worklist.empty()) {
    const FunctionId id = worklist.pop_back_val();
    if (!visited.insert(id).second)
      continue;
    const Function &function = program.functions[id];
    for (const Instruction &instruction : function.code) {
      if (instruction.opcode == Opcode::Call &&
          (followed == Calls::All || !instruction.isCandidate))
        worklist.push_back(instruction.a);
      visit(function, instruction);
    }
  }
}

bool hasPointer(llvm::ArrayRef<BoundaryType> types) {
  return llvm::any_of(types, [](BoundaryType type) { return type.isPointer; });
}

static void recordEvent(Effects &effects, const Signature &signature) {
  effects.callsOutside = true;
  effects.leaksPointers |= hasPointer(signature.arguments);
}

static void record(Effects &effects, const Program &program, const Function &function,
                   const Instruction &instruction) {
  switch (instruction.opcode) {
  case Opcode::StoreGlobal:
    effects.stored.insert(instruction.a);
    break;
  case Opcode::AddressOf:
    effects.addressed.insert(instruction.a);
    break;
  case Opcode::Store:
  case Opcode::StoreElement:
    effects.storesIndirectly = true;
    break;
  case Opcode::Event:
    recordEvent(effects, *function.signature);
    break;
  case Opcode::OpaqueEvent:
    recordEvent(effects, *program.opaqueEvents[instruction.a].signature);
    effects.meetsOpaqueOp = true;
    break;
  case Opcode::Print:
    effects.callsOutside = true;
    break;
  case Opcode::Reinterpret:
  case Opcode::Choose:
  case Opcode::Approximate:
    effects.isNondeterministic = true;
    break;
  case Opcode::Trap:
    effects.traps = true;
    break;
  case Opcode::Unsupported:
    effects.meetsUnsupported = true;
    break;
  default:
    break;
  }
}

Effects Effects::of(const Program &program, llvm::ArrayRef<FunctionId> roots) {
  Effects effects;
  ReachableCode code(program, ReachableCode::Calls::All);
  for (const FunctionId root : roots)
    code.visitFrom(root, [&](const Function &function, const Instruction &instruction) {
      record(effects, program, function, instruction);
    });
  return effects;
}

} // namespace assay::core
