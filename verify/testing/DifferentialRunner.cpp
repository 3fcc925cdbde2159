#include "verify/testing/DifferentialRunner.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "support/Deadline.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {

static const Observation *observationAt(const Trace &trace, const Difference &difference) {
  return difference.observation < trace.observations.size()
             ? &trace.observations[difference.observation]
             : nullptr;
}

/// Cuts a long call or value short at a comma, for a headline.
static std::string abbreviate(std::string text) {
  constexpr size_t longest = 100;
  const size_t cut = text.size() > longest ? text.rfind(", ", longest) : std::string::npos;
  if (cut == std::string::npos)
    return text;
  text.resize(cut);
  std::string closers;
  for (const char c : text)
    if (c == '(' || c == '[')
      closers.insert(0, c == '(' ? ")" : "]");
    else if (closers.starts_with(c))
      closers.erase(0, 1);
  return text + ", ..." + closers;
}

static std::string describeExtent(const ElementComparison &elements) {
  const DifferingElements &extent = elements.extent;
  llvm::SmallVector<std::string> ranges;
  for (const auto [low, high] : llvm::zip_equal(extent.lowest, extent.highest))
    ranges.push_back(std::to_string(low) + (low == high ? "" : ".." + std::to_string(high)));
  const bool isPlural = extent.total.value_or(extent.count) != 1;
  return llvm::formatv(
      "{0}{1:N}{2} element{3} differ{4} [{5}]", elements.isComplete ? "" : "at least ",
      extent.count, extent.total ? llvm::formatv(" of {0:N}", *extent.total).str() : "",
      isPlural ? "s" : "", extent.count == 1 ? "s, at" : ", within", llvm::join(ranges, ", "));
}

static std::string describeSubject(const Sides &sides, const Scenario &scenario, const Trace &input,
                                   const Difference &difference) {
  std::string step = difference.step == 0
                         ? startUpName.str()
                         : abbreviate(spell(scenario.calls[difference.step - 1], sides.interface));
  if (!difference.datum)
    return step;
  const Observation &observation = *observationAt(input, difference);
  if (observation.external && observation.external->isPrint)
    return "a value printed in " + step;
  std::string call;
  if (observation.isOpaqueOp())
    call = "'" + observation.external->op->getName().getStringRef().str() + "' in ";
  else if (observation.external)
    call = (observation.endsCallback() ? "the callback " : "the call to ") +
           spellName(observation.external->name) + " in ";
  if (*difference.datum < observation.valueCount)
    return (observation.isExternalCall() ? "argument " : "result ") +
           std::to_string(*difference.datum) + " of " + call + step;
  const Handle handle = *difference.datum - observation.valueCount + 1;
  return (handle <= sides.interface.publicGlobals.size() ? "global " : "object ") +
         spellObject(handle, sides.interface) + (observation.external ? " at " : " after ") + call +
         step;
}

static std::string describeSide(const core::Program &program, const Interface &interface,
                                const Trace &trace, const Difference &difference) {
  const Observation *observation = observationAt(trace, difference);
  if (!observation)
    return spell(trace.outcome, program);
  if (difference.datum)
    return spell(trace.data[observation->first + *difference.datum], interface);
  const llvm::ArrayRef<InterfaceValue> values = trace.values(*observation);
  if (observation->external)
    return spellEvent(*observation->external, values, interface);
  return values.empty() ? "returns" : "returns " + spellResults(values, interface);
}

/// For a differing result or argument, the op that made it says more than the one that hands it
/// out.
static SourceSite findSite(const core::Program &program, const Trace &trace,
                           const Difference &difference) {
  const Observation *observation = observationAt(trace, difference);
  const core::SiteId site = observation ? observation->site : trace.outcome.site;
  if (site == Observation::nowhere)
    return {};
  mlir::Operation *op = program.sites[site].op;
  if (difference.datum && *difference.datum < observation->valueCount &&
      op->getNumOperands() >= observation->valueCount) {
    const mlir::Value value =
        op->getOperands().take_back(observation->valueCount)[*difference.datum];
    if (mlir::Operation *definition = value.getDefiningOp();
        definition && !SourceSite::of(definition).file.empty())
      op = definition;
  }
  return SourceSite::of(op);
}

static Witness describeDifference(const Sides &sides, const Scenario &scenario, const Trace &input,
                                  const Trace &output, const Difference &difference) {
  Witness witness{
      .kind = difference.kind,
      .scenario = spell(scenario, sides.interface),
      .subject = describeSubject(sides, scenario, input, difference),
      .before = abbreviate(describeSide(sides.input, sides.interface, input, difference)),
      .after = abbreviate(describeSide(sides.output, sides.interface, output, difference)),
      .beforeSite = findSite(sides.input, input, difference),
      .afterSite = findSite(sides.output, output, difference)};
  if (const std::optional<ElementDifference> &element = difference.elements.difference) {
    witness.subject = llvm::formatv(
        "element [{0}] of {1}", llvm::make_range(element->indices.begin(), element->indices.end()),
        witness.subject);
    witness.before = spell(element->before);
    witness.after = spell(element->after);
    witness.elements = describeExtent(difference.elements);
  }
  return witness;
}

DifferentialRunner::DifferentialRunner(const Sides &sides, const CheckOptions &options)
    : sides(sides), inputLimits(options.limits),
      mostSpareFuel(llvm::SaturatingMultiply(options.limits.fuel, replayFuelFactor)),
      tolerance{options.model.floatTolerance}, input(sides.input, sides.interface),
      output(sides.output, sides.interface) {}

/// The output gets this many times the fuel that the input spent. An output that runs out counts
/// against the pass, so a pass that only makes the code slower must not come close.
constexpr uint64_t outputFuelFactor = 16;

Limits limitsOfOutput(const Limits &inputLimits, uint64_t inputFuel) {
  constexpr uint64_t mostAllowed = uint64_t{1} << 29;
  const uint64_t allowed = std::min(llvm::SaturatingMultiply(inputFuel, outputFuelFactor),
                                    llvm::SaturatingAdd(inputFuel, mostAllowed));
  return {llvm::SaturatingAdd(allowed, inputLimits.fuel), inputLimits.memoryBytes};
}

void chargeForLastRun(const Runner &runner) {
  Clock::spend(timeOfInstruction * runner.fuelSpent());
}

void DifferentialRunner::startProfiling() {
  input.startProfiling();
  output.startProfiling();
}

void DifferentialRunner::boundErrors(bool isOn) {
  tolerance.hasErrorBounds = isOn;
  for (Runner *runner : {&input, &output})
    runner->setErrorAnalysis(
        isOn ? std::optional(ErrorAnalysis{tolerance.relative, runner == &input}) : std::nullopt);
}

void DifferentialRunner::beginScenario() {
  spent = 0;
  boundErrors(false);
}

void DifferentialRunner::charge(const Runner &runner) {
  constexpr uint64_t costOfBounds = 3;
  chargeForLastRun(runner);
  constexpr uint64_t costOfStep = 50;
  spent += runner.fuelSpent() * (tolerance.hasErrorBounds ? costOfBounds : 1) +
           runner.lastTrace().finishedSteps * costOfStep;
}

const Trace &DifferentialRunner::runInputOnly(Scenario &scenario, InputSource &inputSource) {
  beginScenario();
  const Trace &trace = input.record(scenario, inputSource, inputLimits);
  charge(input);
  return trace;
}

Comparison DifferentialRunner::compare(const Scenario &scenario) {
  beginScenario();
  return compareAgainst(input.replay(scenario, {}, inputLimits), scenario);
}

Comparison DifferentialRunner::compare(Scenario &scenario, InputSource &inputSource) {
  beginScenario();
  return compareAgainst(input.record(scenario, inputSource, inputLimits), scenario);
}

bool DifferentialRunner::exitAtLastCall(Scenario &scenario) const {
  const Trace &trace = input.lastTrace();
  if (trace.outcome.kind != OutcomeKind::Undefined)
    return false;
  // The replies are in the order of the calls, and a reply's callbacks come before its exit.
  llvm::SmallVector<const core::Function *> callees;
  for (const Observation &observation : trace.observations)
    if (observation.endsStep())
      callees.clear();
    else if (observation.isExternalCall())
      callees.push_back(observation.external);
  if (callees.empty())
    return false;
  scenario.calls.resize(trace.finishedSteps);
  std::vector<Reply> &replies =
      scenario.calls.empty() ? scenario.startUpReplies : scenario.calls.back().replies;
  replies.resize(callees.size());
  replies.back() = {.callee = callees.back()->name, .results = {}, .writes = {}, .exits = true};
  for (const auto [reply, callee] : llvm::zip_equal(replies, callees))
    if (reply.callee != callee->name) {
      reply = {callee->name, {}, {}};
      llvm::append_range(reply.results,
                         llvm::map_range(callee->signature->results, InterfaceValue::zero));
    }
  return true;
}

Comparison DifferentialRunner::compareWithOutput(const Trace &inputTrace,
                                                 const Scenario &scenario) {
  charge(input);
  defaultSteps = inputTrace.finishedSteps;
  hasVariedChoices = false;
  const Trace &outputTrace =
      output.replay(scenario, scenario.choices, outputLimits(), definedSteps(inputTrace));
  charge(output);
  Comparison comparison = compareTraces(inputTrace, outputTrace, tolerance);
  // After a very long run the output gets less than its usual multiple, so running out means
  // nothing.
  if (comparison.verdict == RunVerdict::OutputOutOfFuel &&
      outputTrace.outcome.kind == OutcomeKind::OutOfFuel &&
      outputLimits().fuel / outputFuelFactor < input.fuelSpent())
    comparison.verdict = RunVerdict::InputOutOfFuel;
  return comparison;
}

Comparison DifferentialRunner::compareAgainst(const Trace &inputTrace, const Scenario &scenario) {
  Comparison comparison = compareWithOutput(inputTrace, scenario);
  const auto searchChoices = [&] {
    hasVariedChoices = true;
    if (definedSteps(input.lastTrace()) <= scenario.calls.size())
      output.replay(scenario, scenario.choices, outputLimits());
    return searchInputChoices(scenario, output.lastTrace(), comparison);
  };
  if (comparison.verdict == RunVerdict::RestsOnChoice && !comparison.isRounded)
    comparison = searchChoices();
  // The error analysis also shows when the sign of a zero cannot explain a difference.
  const bool isOpenChoice =
      comparison.verdict == RunVerdict::RestsOnChoice && !comparison.isRounded;
  if (comparison.verdict == RunVerdict::Differs ||
      !(comparison.isRounded || (isOpenChoice && comparison.difference.isOfFloats)))
    return comparison;
  boundErrors(true);
  Comparison plain = std::exchange(
      comparison, compareWithOutput(input.replay(scenario, {}, inputLimits), scenario));
  if (isOpenChoice && comparison.verdict != RunVerdict::Differs) {
    boundErrors(false);
    hasVariedChoices = true;
    return plain;
  }
  return comparison.verdict == RunVerdict::RestsOnChoice ? searchChoices() : comparison;
}

/// Steps to the next branch of the tree of choices. Returns false after the last.
static bool advance(std::vector<Choice> &choices) {
  while (!choices.empty() && choices.back().bits.isAllOnes())
    choices.pop_back();
  if (!choices.empty())
    ++choices.back().bits;
  return !choices.empty();
}

Comparison DifferentialRunner::searchInputChoices(const Scenario &scenario,
                                                  const Trace &outputTrace, Comparison first) {
  constexpr unsigned mostAlternatives = 256;
  uint32_t lastDifferingStep = 0;
  uint32_t fewestDefinedSteps = std::numeric_limits<uint32_t>::max();
  bool sawEveryChoice = true;
  std::vector<Choice> choices;
  // The search gets the fuel of a few samples, or more for a replayed scenario.
  const uint64_t mostFuel = std::min(inputLimits.fuel, mostSpareFuel / 64);
  constexpr uint64_t mostFullRuns = 8;
  for (uint64_t tried = 0, fuel = 0; tried < mostAlternatives && fuel / mostFullRuns < mostFuel;
       ++tried, fuel += input.fuelSpent()) {
    const Trace &inputTrace = input.replay(scenario, choices, inputLimits);
    charge(input);
    const Comparison comparison = compareTraces(inputTrace, outputTrace, tolerance);
    if (comparison.verdict != RunVerdict::RestsOnChoice &&
        comparison.verdict != RunVerdict::Differs)
      return comparison;

    lastDifferingStep = std::max(lastDifferingStep, comparison.difference.step);
    if (definedSteps(inputTrace) == inputTrace.finishedSteps)
      fewestDefinedSteps = std::min(fewestDefinedSteps, inputTrace.finishedSteps);
    sawEveryChoice &= input.choices().isRecordComplete();
    choices = input.choices().made();
    if (advance(choices))
      continue;
    if (sawEveryChoice && lastDifferingStep < fewestDefinedSteps) {
      first.verdict = RunVerdict::Differs;
      first.difference.step = lastDifferingStep;
    }
    break;
  }
  return first;
}

Witness DifferentialRunner::describe(const Scenario &scenario) {
  if (std::exchange(hasVariedChoices, false)) {
    input.replay(scenario, {}, inputLimits);
    output.replay(scenario, scenario.choices, outputLimits());
  }
  const Comparison comparison =
      compareTraces(input.lastTrace(), output.lastTrace(), tolerance, Scan::All);
  Witness witness = describeDifference(sides, scenario, input.lastTrace(), output.lastTrace(),
                                       comparison.difference);
  if (comparison.verdict == RunVerdict::RestsOnChoice)
    witness.before += " (and no other choice matches)";
  return witness;
}

Limitation DifferentialRunner::nameOpaqueOp(size_t first, size_t count) const {
  for (const Side side : bothSides) {
    const llvm::ArrayRef<Observation> all = lastTrace(side).observations;
    for (const Observation &each : all.drop_front(std::min(first, all.size())).take_front(count))
      if (each.isOpaqueOp())
        return {Cause::NoSemantics,
                spell(Outcome{OutcomeKind::Unsupported, each.site}, sides.program(side))};
  }
  return {};
}

Limitation DifferentialRunner::explainUnmodelled(const Difference &difference,
                                                 const std::string &when) const {
  if (Limitation opaque = nameOpaqueOp(difference.observation, 1))
    return opaque;
  if (difference.kind == DifferenceKind::Interface)
    return {Cause::InterfaceChanged,
            "an external function that is called " + when + " changed its type"};
  if (hasAny(difference.taint, core::Taint::Opaque))
    return {Cause::NoSemantics, "the input and the output differ " + when +
                                    ", but there are no semantics for " + sides.nameOpaqueValues()};
  return {Cause::OpenAliasing,
          "the input and the output differ " + when +
              ", but that depends on whether a buffer is a copy or an alias, which is unspecified"};
}

Limitation DifferentialRunner::explain(const Comparison &comparison,
                                       const Scenario &scenario) const {
  const std::string when = "on " + abbreviate(spell(scenario, sides.interface));
  const Outcome &before = input.lastTrace().outcome;
  const Outcome &after = output.lastTrace().outcome;
  const auto spellValues = [&] {
    const Witness values = describeDifference(sides, scenario, input.lastTrace(),
                                              output.lastTrace(), comparison.difference);
    return values.subject + " differs (before, " + values.before + "; after, " + values.after + ")";
  };
  const auto flagFor = [](const Outcome &outcome) {
    return outcome.kind == OutcomeKind::OutOfFuel ? "; raise the limit with --fuel"
                                                  : "; raise the limit with --max-memory";
  };
  switch (comparison.verdict) {
  case RunVerdict::WithoutSemantics:
    if (before.kind != OutcomeKind::Unsupported && after.kind != OutcomeKind::Unsupported)
      return nameOpaqueOp();
    return {Cause::NoSemantics, after.kind == OutcomeKind::Unsupported
                                    ? spell(after, sides.output)
                                    : spell(before, sides.input)};
  case RunVerdict::OutputOutOfFuel:
    return {Cause::OutOfFuel, "the output may never return: it runs " + spell(after, sides.output) +
                                  " " + when + ", while the input finishes" + flagFor(after)};
  case RunVerdict::InputOutOfFuel:
    if (before.kind != OutcomeKind::OutOfMemory)
      return {Cause::OutOfFuel,
              "the input runs out of fuel " + when + "; raise the limit with --fuel"};
    return {Cause::OutOfFuel,
            "the input runs " + spell(before, sides.input) + " " + when + flagFor(before)};
  case RunVerdict::LosesPrecision:
    return {Cause::InexactFloats,
            spellValues() + ", since the output overflows or loses more precision than the input"};
  case RunVerdict::Inexact:
    return {Cause::InexactFloats,
            spellValues() + ", but rounding in floats that have no exact answer may explain that"};
  case RunVerdict::WithinTolerance:
    return {Cause::InexactFloats, spellValues() +
                                      ", within the tolerance for floats that have no exact answer "
                                      "(--float-tolerance)"};
  case RunVerdict::Unmodelled:
    return explainUnmodelled(comparison.difference, when);
  case RunVerdict::TooLarge:
    return {Cause::TooLarge,
            "the input and the output give constants that are too large to compare " + when};
  case RunVerdict::OutputExcluded:
    return {Cause::IndexOverflow,
            "in the output alone, " + sides.output.sites[after.site].reason.str() + " " + when};
  case RunVerdict::RestsOnChoice:
    return {Cause::OpenChoice,
            "the input and the output differ " + when +
                ", but the input is nondeterministic and might also give the output's result"};
  case RunVerdict::Agreed:
  case RunVerdict::InputUndefined:
  case RunVerdict::Differs:
    break;
  }
  llvm_unreachable("these verdicts need no explanation");
}

} // namespace assay
