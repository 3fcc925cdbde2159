#include "verify/induction/Hypothesis.h"

namespace assay::prover {

Invariant &CutPoints::add(Invariant::Kind kind, Side side, LoopSite site, Invariant *inputHalf) {
  const auto id = static_cast<uint32_t>(invariants.size());
  Invariant &invariant = invariants.emplace_back(Invariant{kind, side, id, site, inputHalf});
  if (inputHalf)
    inputHalf->outputHalves.push_back(&invariant);
  return invariant;
}

Invariant &CutPoints::loop(Side side, LoopSite site) {
  Invariant *&invariant = ofLoops[side][site];
  if (invariant)
    return *invariant;
  invariant = &add(Invariant::Kind::Loop, side, site, nullptr);
  invariant->isSyncPoint = false;
  const Flow &flow = flowOf(side, site.function);
  for (const auto [index, slot] : llvm::enumerate(flow.liveIn[site.head]))
    invariant->values.push_back(
        {StateVariable::Kind::Value, static_cast<uint32_t>(index), flow.types[slot]});
  return *invariant;
}

static std::vector<StateVariable> variablesOf(StateVariable::Kind kind, llvm::ArrayRef<core::Reg> registers) {
  std::vector<StateVariable> vars;
  for (const auto [index, reg] : llvm::enumerate(registers))
    vars.push_back({kind, static_cast<uint32_t>(index), reg.type});
  return vars;
}

void CutPoints::summarise(core::FunctionId input, core::FunctionId output) {
  Summary inputHalf;
  for (const auto &[side, id] : {std::pair(Side::Input, input), std::pair(Side::Output, output)}) {
    const core::Function &function = context.program(side).functions[id];
    const Summary summary{&add(Invariant::Kind::Call, side, {id}, inputHalf.call),
                          &add(Invariant::Kind::Return, side, {id}, inputHalf.result)};
    summary.call->values = variablesOf(StateVariable::Kind::Value, function.parameters);
    summary.result->arguments = variablesOf(StateVariable::Kind::Argument, function.parameters);
    for (const core::Instruction &instruction : function.code)
      if (instruction.opcode == core::Opcode::Return)
        summary.result->values = variablesOf(StateVariable::Kind::Value, function.list(instruction.b));
    inputHalf = summaries[side][id] = summary;
  }
}

std::optional<core::EffectSummary> CutPoints::boundedEffectsOf(Side side,
                                                                core::FunctionId function) const {
  const Side other = otherThan(side);
  core::EffectSummary both = effects[side][function];
  const core::Function &own = context.program(side).functions[function];
  if (const core::Symbol *namesake =
          context.program(other).findSymbol(own.name, core::Symbol::Kind::Function))
    both |= effects[other][namesake->id];
  using enum core::EffectSet;
  if (configuration.isThorough || both.may(LoadsIndirectly | StoresIndirectly | Opaque))
    return std::nullopt;
  return both;
}

CutPoints::CutPoints(const InductionContext &context, const InductionConfig &config)
    : context(context), configuration(config) {
  for (const Side side : bothSides) {
    const core::Program &program = context.program(side);
    std::vector<std::optional<unsigned>> positions(program.globals.size());
    for (const auto [position, global] : llvm::enumerate(context.interface.publicGlobals))
      positions[program.findSymbol(global.name)->id] = position;
    effects[side] = core::EffectSummary::ofEachFunction(
        program, context.calls[side], [&](core::GlobalId global) { return positions[global]; });
  }
  ofModule.input = &add(Invariant::Kind::Module, Side::Input, {}, nullptr);
  ofModule.output = &add(Invariant::Kind::Module, Side::Output, {}, ofModule.input);

  for (const auto &[copy, origin] : config.loops->origins) {
    if (config.unpaired.contains(origin))
      continue;
    Invariant &input = loop(Side::Input, origin);
    Invariant &output = loop(Side::Output, copy);
    input.isSyncPoint = output.isSyncPoint = true;
    output.inputHalf = &input;
    input.outputHalves.push_back(&output);
  }

  const Sides &sides = context.sides;
  std::vector<size_t> inlinedSize(sides.input.functions.size());
  for (const core::CallGraph::Cycle &cycle : context.calls.input.bottomUp())
    for (const core::FunctionId input : cycle.functions) {
      const core::Function &function = sides.input.functions[input];
      size_t size = function.code.size();
      for (const core::FunctionId callee : calleesOf(function))
        size = llvm::SaturatingAdd(size, inlinedSize[callee]);
      const std::optional<core::FunctionId> output = namesakeOf(function, sides.output);
      if (output && (cycle.isRecursive || size > config.largestInlined))
        summarise(input, *output);
      else
        inlinedSize[input] = size;
    }
}

} // namespace assay::prover
