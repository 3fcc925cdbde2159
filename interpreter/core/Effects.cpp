#include "interpreter/core/Effects.h"

namespace assay::core {

bool hasPointer(llvm::ArrayRef<BoundaryType> types) {
  return llvm::any_of(types, [](BoundaryType type) { return type.isPointer; });
}

EffectSet effectsOf(const Program &program, const Function &function,
                    const Instruction &instruction) {
  using enum EffectSet;
  EffectSet effects = infoOf(instruction.opcode).effects;
  if (hasAny(effects, Opaque) ||
      (hasAny(effects, Reinterprets) && instruction.op.operand.isFloat()))
    effects |= ReadsFloatBits;
  if (hasAny(effects, CallsEnvironment)) {
    const std::optional<uint32_t> event = instruction.find(OperandRole::OpaqueEvent);
    const Function &callee = event ? program.opaqueEvents[*event] : function;
    effects |= hasPointer(callee.signature->arguments) ? PassesPointersOut : None;
    effects |= hasPointer(callee.signature->results) ? TakesPointersIn : None;
    effects |= callee.namesSymbol ? NamesSymbol : None;
  }
  return effects;
}

static void addInstruction(EffectSummary &summary, const Program &program, const Function &function,
                           const Instruction &instruction,
                           EffectSummary::GlobalNumbering numberOf) {
  if (infoOf(instruction.opcode).effects == EffectSet::None)
    return;
  const EffectSet effects = effectsOf(program, function, instruction);
  summary.effects |= effects;
  const std::optional<GlobalId> global = instruction.find(OperandRole::Global);
  const std::optional<unsigned> number = global && numberOf ? numberOf(*global) : global;
  if (number && hasAny(effects, EffectSet::LoadsGlobal))
    summary.loaded.set(*number);
  if (number && hasAny(effects, EffectSet::StoresGlobal))
    summary.stored.set(*number);
  if (number && hasAny(effects, EffectSet::TakesAddress))
    summary.addressed.set(*number);
}

EffectSummary EffectSummary::of(const Program &program, llvm::ArrayRef<FunctionId> roots) {
  EffectSummary summary;
  ReachableCode code(program, ReachableCode::Calls::All);
  for (const FunctionId root : roots)
    code.visitFrom(root, [&](const Function &function, const Instruction &instruction) {
      addInstruction(summary, program, function, instruction, nullptr);
    });
  return summary;
}

EffectSummary EffectSummary::ofAllFunctions(const Program &program) {
  return of(program, llvm::to_vector(llvm::seq<FunctionId>(program.functions.size())));
}

std::vector<EffectSummary> EffectSummary::ofEachFunction(const Program &program,
                                                         const CallGraph &calls,
                                                         GlobalNumbering numberOf) {
  std::vector<EffectSummary> summaries(program.functions.size());
  for (const CallGraph::Cycle &cycle : calls.bottomUp()) {
    EffectSummary all;
    for (const FunctionId id : cycle.functions)
      for (const Instruction &instruction : program.functions[id].code) {
        addInstruction(all, program, program.functions[id], instruction, numberOf);
        if (const std::optional<FunctionId> callee = instruction.find(OperandRole::Function))
          all |= summaries[*callee];
      }
    for (const FunctionId id : cycle.functions)
      summaries[id] = all;
  }
  return summaries;
}

EffectSummary &EffectSummary::operator|=(const EffectSummary &other) {
  effects |= other.effects;
  loaded |= other.loaded;
  stored |= other.stored;
  addressed |= other.addressed;
  return *this;
}

} // namespace assay::core
