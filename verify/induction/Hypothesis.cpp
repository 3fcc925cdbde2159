#include "verify/induction/Hypothesis.h"

namespace assay::prover {

Invariant &Hypothesis::add(Invariant::Kind kind, Side side, LoopSite site, Invariant *partner) {
  const auto id = static_cast<uint32_t>(invariants.size());
  Invariant &invariant = invariants.emplace_back(Invariant{kind, side, id, site, partner});
  if (partner)
    partner->followers.push_back(&invariant);
  return invariant;
}

Invariant &Hypothesis::loop(Side side, LoopSite site) {
  Invariant *&invariant = ofLoops[side][site];
  if (invariant)
    return *invariant;
  invariant = &add(Invariant::Kind::Loop, side, site, nullptr);
  invariant->isSyncPoint = false;
  const Flow &flow = flowOf(side, site.function);
  for (const auto [index, slot] : llvm::enumerate(flow.liveIn[site.head]))
    invariant->values.push_back(
        {Place::Kind::Value, static_cast<uint32_t>(index), flow.types[slot]});
  return *invariant;
}

static std::vector<Place> placesOf(Place::Kind kind, llvm::ArrayRef<core::Reg> registers) {
  std::vector<Place> places;
  for (const auto [index, reg] : llvm::enumerate(registers))
    places.push_back({kind, static_cast<uint32_t>(index), reg.type});
  return places;
}

void Hypothesis::summarise(core::FunctionId input, core::FunctionId output) {
  Summary partner;
  for (const auto &[side, id] : {std::pair(Side::Input, input), std::pair(Side::Output, output)}) {
    const core::Function &function = groundwork.program(side).functions[id];
    const Summary summary{&add(Invariant::Kind::Call, side, {id}, partner.call),
                          &add(Invariant::Kind::Return, side, {id}, partner.result)};
    summary.call->values = placesOf(Place::Kind::Value, function.parameters);
    summary.result->arguments = placesOf(Place::Kind::Argument, function.parameters);
    for (const core::Instruction &instruction : function.code)
      if (instruction.opcode == core::Opcode::Return)
        summary.result->values = placesOf(Place::Kind::Value, function.list(instruction.b));
    partner = summaries[side][id] = summary;
  }
}

std::optional<core::EffectSummary> Hypothesis::boundedEffectsOf(Side side,
                                                                core::FunctionId function) const {
  const Side other = otherThan(side);
  core::EffectSummary both = effects[side][function];
  const core::Function &own = groundwork.program(side).functions[function];
  if (const core::Symbol *namesake =
          groundwork.program(other).findSymbol(own.name, core::Symbol::Kind::Function))
    both |= effects[other][namesake->id];
  using enum core::EffectSet;
  if (chosen.isThorough || both.may(LoadsIndirectly | StoresIndirectly | Opaque))
    return std::nullopt;
  return both;
}

Hypothesis::Hypothesis(const Groundwork &groundwork, const Tactics &tactics)
    : groundwork(groundwork), chosen(tactics) {
  for (const Side side : bothSides) {
    const core::Program &program = groundwork.program(side);
    std::vector<std::optional<unsigned>> positions(program.globals.size());
    for (const auto [position, global] : llvm::enumerate(groundwork.interface.publicGlobals))
      positions[program.findSymbol(global.name)->id] = position;
    effects[side] = core::EffectSummary::ofEachFunction(
        program, groundwork.calls[side], [&](core::GlobalId global) { return positions[global]; });
  }
  ofModule.input = &add(Invariant::Kind::Module, Side::Input, {}, nullptr);
  ofModule.output = &add(Invariant::Kind::Module, Side::Output, {}, ofModule.input);

  for (const auto &[copy, origin] : tactics.loops->origins) {
    if (tactics.unpaired.contains(origin))
      continue;
    Invariant &input = loop(Side::Input, origin);
    Invariant &output = loop(Side::Output, copy);
    input.isSyncPoint = output.isSyncPoint = true;
    output.partner = &input;
    input.followers.push_back(&output);
  }

  const Sides &sides = groundwork.sides;
  std::vector<size_t> inlinedSize(sides.input.functions.size());
  for (const core::CallGraph::Cycle &cycle : groundwork.calls.input.bottomUp())
    for (const core::FunctionId input : cycle.functions) {
      const core::Function &function = sides.input.functions[input];
      size_t size = function.code.size();
      for (const core::FunctionId callee : calleesOf(function))
        size = llvm::SaturatingAdd(size, inlinedSize[callee]);
      const std::optional<core::FunctionId> output = namesakeOf(function, sides.output);
      if (output && (cycle.isRecursive || size > tactics.largestInlined))
        summarise(input, *output);
      else
        inlinedSize[input] = size;
    }
}

} // namespace assay::prover
