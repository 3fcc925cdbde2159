#include "verify/induction/Groundwork.h"

namespace assay::prover {

InductionContext::InductionContext(const Sides &sides, const CheckOptions &options)
    : sides(sides), options(options), environment(terms), solver(terms, options),
      queries(terms, solver), havoc(terms, environment.arrays()), interface(sides.interface),
      calls{core::CallGraph(sides.input), core::CallGraph(sides.output)} {
  using enum core::EffectSet;
  const auto input = core::EffectSummary::ofAllFunctions(sides.input);
  const auto output = core::EffectSummary::ofAllFunctions(sides.output);
  seesNaNBits = input.may(ReadsFloatBits) || output.may(ReadsFloatBits);
  inputHasExclusions = input.may(Excludes);
  hasUnsupported = input.may(Unsupported) || output.may(Unsupported);

  for (globalCount = 0; globalCount < sides.input.globals.size();)
    globalObjects.input.push_back(++globalCount);
  for (const auto [id, global] : llvm::enumerate(sides.output.globals)) {
    const core::Symbol *own = sides.output.findSymbol(global.name, core::Symbol::Kind::Global);
    const core::Symbol *other = sides.input.findSymbol(global.name, core::Symbol::Kind::Global);
    const bool isShared =
        own && own->id == id && other && sides.input.globals[other->id].type == global.type;
    globalObjects.output.push_back(isShared ? other->id + 1 : ++globalCount);
  }
  for (const Side side : bothSides)
    for (const auto [global, object] : llvm::zip_equal(program(side).globals, globalObjects[side]))
      if (global.type == core::ScalarType::reference())
        referenceGlobals[side].push_back(object);
}

bool InductionContext::makePublic(core::GlobalId inputGlobal) {
  const core::Global &global = sides.input.globals[inputGlobal];
  const std::optional<core::GlobalId> counterpart = sides.counterpartOf(inputGlobal);
  const auto isNamesake = [&](const Interface::Global &each) { return each.name == global.name; };
  if (!counterpart || llvm::any_of(interface.publicGlobals, isNamesake))
    return false;
  const core::Global &other = sides.output.globals[*counterpart];
  if (other.isMutable != global.isMutable || other.storage != global.storage ||
      other.declaredType != global.declaredType)
    return false;
  // Even in a closed world, the outside may write through a pointer that it was given.
  interface.publicGlobals.push_back(
      {global.name, global.type, global.isMutable, global.isMutable, global.declaredType});
  return true;
}

} // namespace assay::prover
