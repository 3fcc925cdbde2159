#include "verify/concrete/Referee.h"

#include "interpreter/use/UsePrinter.h"
#include "verify/concrete/Description.h"
#include "verify/solver/Deadline.h"

namespace assay {

Referee::Referee(const Sides &sides, const Limits &limits)
    : sides(sides), inputLimits(limits), input(sides.input, sides.interface),
      output(sides.output, sides.interface) {}

// An output that runs out where the input did not is suspect, so it must not be a near miss.
Limits limitsOfOutput(const Limits &inputLimits, uint64_t inputFuel) {
  constexpr uint64_t allowance = 16;
  return {llvm::SaturatingMultiplyAdd(inputFuel, allowance, inputLimits.fuel),
          inputLimits.memoryBytes};
}

void chargeForLastRun(const Runner &runner) {
  prover::Clock::spend(usualTimeOfStep * runner.fuelSpent());
}

Comparison Referee::judge(const Use &use) {
  return judgeAgainst(input.replay(use, {}, inputLimits), use);
}

Comparison Referee::judge(Use &use, Improviser &improviser) {
  return judgeAgainst(input.improvise(use, improviser, inputLimits), use);
}

Comparison Referee::judgeAgainst(const Trace &inputTrace, const Use &use) {
  chargeForLastRun(input);
  defaultSteps = inputTrace.finishedSteps;
  const Trace &outputTrace =
      output.replay(use, use.choices, outputLimits(), definedSteps(inputTrace));
  chargeForLastRun(output);
  Comparison comparison = compareTraces(inputTrace, outputTrace);
  if (comparison.agreement != Agreement::RestsOnChoice)
    return comparison;
  return searchInputChoices(use, output.replay(use, use.choices, outputLimits()), comparison);
}

/// Steps to the next branch of the tree of choices. Returns false after the last.
static bool advance(std::vector<Choice> &choices) {
  while (!choices.empty() && choices.back().bits.isAllOnes())
    choices.pop_back();
  if (!choices.empty())
    ++choices.back().bits;
  return !choices.empty();
}

Comparison Referee::searchInputChoices(const Use &use, const Trace &outputTrace, Comparison first) {
  constexpr unsigned mostAlternatives = 256;
  uint32_t lastDifferingStep = 0;
  uint32_t fewestDefinedSteps = std::numeric_limits<uint32_t>::max();
  bool sawEveryChoice = true;
  std::vector<Choice> choices;
  constexpr uint64_t mostFullRuns = 8;
  for (uint64_t tried = 0, fuel = 0;
       tried < mostAlternatives && fuel / mostFullRuns < inputLimits.fuel;
       ++tried, fuel += input.fuelSpent()) {
    const Trace &inputTrace = input.replay(use, choices, inputLimits);
    chargeForLastRun(input);
    const Comparison comparison = compareTraces(inputTrace, outputTrace);
    if (comparison.agreement != Agreement::RestsOnChoice &&
        comparison.agreement != Agreement::Differs)
      return comparison;

    lastDifferingStep = std::max(lastDifferingStep, comparison.difference.step);
    const Ending ending = inputTrace.outcome.ending;
    if (ending != Ending::Trapped && ending != Ending::Diverged)
      fewestDefinedSteps = std::min(fewestDefinedSteps, inputTrace.finishedSteps);
    sawEveryChoice &= input.choices().isRecordComplete();
    choices = input.choices().made();
    if (advance(choices))
      continue;
    if (sawEveryChoice && lastDifferingStep < fewestDefinedSteps) {
      first.agreement = Agreement::Differs;
      first.difference.step = lastDifferingStep;
    }
    break;
  }
  return first;
}

Witness Referee::describe(const Use &use) {
  const Trace &inputTrace = input.replay(use, {}, inputLimits);
  const Trace &outputTrace = output.replay(use, use.choices, outputLimits());
  const Comparison comparison = compareTraces(inputTrace, outputTrace);
  Witness witness = describeDifference(sides, use, inputTrace, outputTrace, comparison.difference);
  if (comparison.agreement == Agreement::RestsOnChoice)
    witness.before += " (and no other choice matches)";
  return witness;
}

std::string Referee::explain(const Comparison &comparison, const Use &use) const {
  const std::string when = "on " + spell(use, sides.interface);
  switch (comparison.agreement) {
  case Agreement::WithoutSemantics:
    if (output.lastTrace().outcome.ending == Ending::Unsupported)
      return spell(output.lastTrace().outcome, sides.output);
    return spell(input.lastTrace().outcome, sides.input);
  case Agreement::OutputOutOfFuel:
    return "the output may never return: it runs " +
           spell(output.lastTrace().outcome, sides.output) + " " + when + ", where the input ends";
  case Agreement::InputOutOfFuel:
    return "the input runs " + spell(input.lastTrace().outcome, sides.input) + " " + when;
  case Agreement::Inexact:
    if (comparison.difference.kind == DifferenceKind::Interface)
      return "an external function that is called " + when + " changed its type";
    if (hasAny(comparison.difference.marks, core::Marks::Opaque))
      return "the sides differ " + when + ", but there are no semantics for " +
             sides.nameOpaqueValues();
    return "the sides differ " + when + ", but in a value that has no exact answer";
  case Agreement::TooLarge:
    return "the sides give constants that are too large to compare " + when;
  case Agreement::OutputExcluded:
    return "in the output alone, " +
           sides.output.sites[output.lastTrace().outcome.site].reason.str() + " " + when;
  case Agreement::RestsOnChoice:
    return "the sides differ " + when + ", but another choice of the input might match";
  case Agreement::Agreed:
  case Agreement::InputUndefined:
  case Agreement::Differs:
    break;
  }
  llvm_unreachable("these speak for themselves");
}

} // namespace assay
