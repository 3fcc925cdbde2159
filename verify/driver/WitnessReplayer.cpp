#include "verify/driver/WitnessReplayer.h"

#include "interpreter/scenario/ScenarioParser.h"
#include "verify/testing/DifferentialRunner.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace assay {

CheckOptions assuming(CheckOptions options, AssumptionSet assumed) {
  options.model.onlyReductionsAreReal |= !options.model.assumes(Assumption::RealArithmetic);
  options.model.assumed = assumed;
  return options;
}

static bool approximates(const core::Program &program) {
  return llvm::any_of(program.functions, [](const core::Function &function) {
    return llvm::is_contained(
        llvm::map_range(function.code, std::mem_fn(&core::Instruction::opcode)),
        core::Opcode::Approximate);
  });
}

RunVerdict WitnessReplayer::replay(AssumptionSet assumed, const std::string &text) {
  CheckOptions under = assuming(options, assumed);
  // A regrouped reduction explains only rounding. The tolerance is for approximations.
  if (under.model.onlyReductionsAreReal && assumed.has(Assumption::RealArithmetic)) {
    if (!hasApproximations) {
      const Sides exact = lowerSides(modules, options.model);
      hasApproximations = approximates(exact.input) || approximates(exact.output);
    }
    if (!*hasApproximations)
      under.model.floatTolerance = 0;
  }
  auto found = llvm::find_if(
      lowered, [&](const Lowered &each) { return each.sides.interface.assumed == assumed; });
  if (found == lowered.end()) {
    found = lowered.insert(found, {lowerSides(modules, under.model)});
    matchInterface(found->sides, under);
  }
  const Sides &sides = found->sides;
  const auto [verdict, isNew] = found->verdicts.try_emplace(text, RunVerdict::Differs);
  if (!isNew)
    return verdict->second;
  // A witness about the interface has no scenario, and rests on no assumption.
  if (const std::optional<Scenario> scenario =
          llvm::expectedToOptional(parseScenario(text, sides.input, sides.interface));
      scenario && !text.empty()) {
    DifferentialRunner runner(sides, under);
    runner.setFuel(std::max(llvm::SaturatingMultiply(options.limits.fuel, replayFuelFactor),
                            *options.longRunFuel));
    verdict->second = runner.compare(*scenario).verdict;
  }
  return verdict->second;
}

// A replay alone does not confirm a witness for which the solver has ruled out the input's choices.
bool WitnessReplayer::rulesOut(AssumptionSet assumed, const FoundScenario &scenario) {
  const RunVerdict verdict = replay(assumed, scenario.text);
  return verdict != RunVerdict::Differs && verdict != replay(scenario.assumed, scenario.text);
}

AssumptionSet WitnessReplayer::findMinimal(AssumptionSet given, AssumptionSet pool,
                                           llvm::ArrayRef<FoundScenario> scenarios) {
  const auto suffices = [&](AssumptionSet part) {
    return llvm::all_of(scenarios,
                        [&](const FoundScenario &each) { return rulesOut(given | part, each); });
  };
  for (const Assumption single : pool.members())
    if (suffices({single}))
      return {single};
  for (const Assumption spare : llvm::reverse(pool.members()))
    if (suffices(pool - AssumptionSet{spare}))
      pool = pool - AssumptionSet{spare};
  return pool;
}

} // namespace assay
