#include "verify/testing/RandomTester.h"

#include "interpreter/machine/Value.h"
#include "verify/testing/WitnessShrinker.h"

#include "llvm/Support/SaveAndRestore.h"

namespace assay {

uint64_t fuelForLongRuns(const CheckOptions &options) {
  if (options.longRunFuel)
    return *options.longRunFuel;
  if (Clock::countsWork())
    return options.sampledUses == 0 ? 0 : options.solverTime / timeOfInstruction;
  // By default the long runs take about as long as the solver may.
  constexpr uint64_t timesAllSamples = 100;
  const std::chrono::milliseconds usualTime = CheckOptions().solverTime;
  const uint64_t usual =
      llvm::SaturatingMultiply(options.limits.fuel, timesAllSamples * options.sampledUses);
  return options.solverTime.count() == 0
             ? usual
             : llvm::SaturatingMultiply<uint64_t>(usual / usualTime.count(),
                                                  options.solverTime.count());
}

RandomTester::RandomTester(const Sides &sides, const CheckOptions &options,
                           ChangeCoverage *coverage)
    : sides(sides), options(options), coverage(coverage), differential(sides, options),
      sampler(sides, options.seed), evidence(sides.interface.entries.size() + 1) {
  if (coverage)
    differential.startProfiling();
}

static bool isModerate(const Value &value) {
  if (value.elements)
    return llvm::all_of(value.elements->pattern(), isModerate) &&
           llvm::all_of(value.elements->changedPositions(),
                        [&](int64_t position) { return isModerate(value.elements->at(position)); });
  if (!value.type.isFloat())
    return true;
  const double magnitude = std::abs(value.type.toFloat(value.bits).convertToDouble());
  return magnitude == 0 || std::isnan(magnitude) || (magnitude >= 0x1p-6 && magnitude <= 0x1p6);
}

/// On extreme floats, even correct rewrites give results that have nothing in common. A NaN counts
/// as moderate, since only `nnan` allows a rewrite to treat it differently.
static bool hasModerateArguments(const Scenario &scenario) {
  return llvm::all_of(scenario.calls, [](const Call &call) {
    return llvm::all_of(call.arguments,
                        [](const InterfaceValue &datum) { return isModerate(datum.value); });
  });
}

void RandomTester::recordWitness(Scenario &scenario, const Comparison &comparison) {
  scenario.calls.resize(std::min<size_t>(scenario.calls.size(), comparison.difference.step));
  Evidence *owner = &evidenceAt(scenario, scenario.calls.size());
  Witness witness = differential.describe(scenario);
  if (options.shrinksWitness && isWorthShrinking(differential.fuelSpent())) {
    do
      shrinkWitness(scenario, differential);
    while (findShorterWitness(scenario, differential, sampler));
    if (differential.compare(scenario).verdict == RunVerdict::Differs) {
      owner = &evidenceAt(scenario, scenario.calls.size());
      witness = differential.describe(scenario);
    }
  }
  if (!owner->witness)
    owner->witness = std::move(witness);
}

void RandomTester::recordRun(Scenario &scenario, const Comparison &comparison) {
  Clock::spend(std::chrono::microseconds(20));
  const uint32_t finishedSteps = differential.finishedSteps();
  for (uint32_t step = 0; step < finishedSteps; ++step)
    evidenceAt(scenario, step).sawDefined = true;
  const Trace &input = differential.lastTrace(Side::Input);
  const uint32_t agreedSteps =
      comparison.agrees() ? definedSteps(input) : comparison.difference.step;
  for (uint32_t step = 0; step < agreedSteps; ++step)
    evidenceAt(scenario, step).sawAgreement = true;
  if (coverage)
    coverage->addRuns(input, differential.lastTrace(Side::Output), agreedSteps);

  Evidence &lastStep = evidenceAt(scenario, finishedSteps);
  Evidence &inQuestion = evidenceAt(scenario, comparison.difference.step);
  // The reason that is kept is that of the first unexplained run, or else of the first run.
  const auto limitation = [&](bool isUnexplained) {
    const bool isFirstUnexplained =
        isUnexplained && !std::exchange(inQuestion.sawUnexplained, true);
    if (!inQuestion.limitation || isFirstUnexplained)
      inQuestion.limitation = differential.explain(comparison, scenario);
  };

  switch (comparison.verdict) {
  case RunVerdict::WithinTolerance:
    limitation(/*isUnexplained=*/false);
    [[fallthrough]];
  case RunVerdict::Agreed:
    ++runs.agreed;
    lastStep.sawDefined = true;
    return;
  case RunVerdict::InputUndefined:
    ++runs.inputUndefined;
    lastStep.sawUndefined = true;
    return;
  case RunVerdict::InputOutOfFuel:
    ++runs.inputOutOfFuel;
    return;
  case RunVerdict::OutputOutOfFuel:
    ++runs.outputOutOfFuel;
    return limitation(/*isUnexplained=*/true);
  case RunVerdict::WithoutSemantics:
    ++runs.withoutSemantics;
    if (comparison.metOpaqueOp)
      return;
    return limitation(/*isUnexplained=*/false);
  case RunVerdict::Inexact:
    ++runs.inconclusive;
    return limitation(!inQuestion.sawUnexplained && hasModerateArguments(scenario));
  case RunVerdict::LosesPrecision:
  case RunVerdict::Unmodelled:
  case RunVerdict::TooLarge:
    ++(differential.nameOpaqueOp(comparison.difference.observation, 1) ? runs.withoutSemantics
                                                                       : runs.inconclusive);
    return limitation(/*isUnexplained=*/true);
  // The solver may yet find the choice that matches.
  case RunVerdict::RestsOnChoice:
    inQuestion.sawUnexplained = true;
    [[fallthrough]];
  case RunVerdict::OutputExcluded:
    ++runs.inconclusive;
    return;
  case RunVerdict::Differs:
    return recordWitness(scenario, comparison);
  }
}

void RandomTester::record(Scenario &scenario, Comparison &comparison) {
  recordRun(scenario, comparison);
  if (comparison.verdict != RunVerdict::InputUndefined || !differential.exitAtLastCall(scenario))
    return;
  const llvm::SaveAndRestore countedOnce(runs);
  Comparison ofExit = differential.compare(scenario);
  recordRun(scenario, ofExit);
  if (ofExit.verdict != RunVerdict::Agreed)
    comparison = std::move(ofExit);
}

void RandomTester::useReplayFuel(bool isReplay) {
  uint64_t fuel = llvm::SaturatingMultiply(options.limits.fuel, isReplay ? replayFuelFactor : 1);
  if (Clock::countsWork())
    fuel = std::clamp<uint64_t>(options.solverTime / timeOfInstruction, options.limits.fuel, fuel);
  differential.setFuel(fuel);
}

RunVerdict RandomTester::runDraft(Scenario scenario, Sampler &inputs, uint64_t fuel) {
  differential.setFuel(fuel);
  Comparison comparison = differential.compare(scenario, inputs);
  record(scenario, comparison);
  return comparison.verdict;
}

RunVerdict RandomTester::repeatCall(EntryId entry, Sampler &inputs, uint64_t mostCalls,
                                    uint64_t fuel) {
  differential.setFuel(fuel / 2);
  // Ones are defined more often than samples are, and make counters move.
  const std::vector<int64_t> ones(
      llvm::sum_of(llvm::map_range(sides.interface.entries[entry].signature.arguments, sizeCount),
                   size_t{0}),
      1);
  Scenario scenario = inputs.draftAtSizes(entry, ones);
  Comparison comparison = differential.compare(scenario, inputs);
  const Trace &trace = differential.lastTrace(Side::Input);
  // Each new buffer would be shown again after every later call.
  const bool sharesObjects =
      !trace.observations.empty() &&
      trace.observations.back().objectCount > sides.interface.publicGlobals.size();
  if (comparison.agrees() && scenario.calls.size() == 1 && !sharesObjects) {
    constexpr uint64_t costOfDatum = 100;
    Call call = scenario.calls.front();
    call.writes.clear();
    scenario.calls.assign(std::clamp<uint64_t>(fuel / (differential.fuelSpent() +
                                                       costOfDatum * (1 + trace.data.size())),
                                               1, mostCalls),
                          call);
    comparison = differential.compare(scenario);
  }
  record(scenario, comparison);
  return comparison.verdict;
}

const Trace &RandomTester::runInputOnly(Scenario scenario, Sampler &inputs, uint64_t fuel) {
  differential.setFuel(fuel);
  return differential.runInputOnly(scenario, inputs);
}

Comparison RandomTester::tryScenario(Scenario scenario) {
  useReplayFuel(true);
  // The witness may come from a long run.
  if (options.demandsCoverage)
    differential.setFuel(std::max(differential.fuel(), fuelForLongRuns(options)));
  lastScenario = std::move(scenario);
  lastComparison = differential.compare(lastScenario);
  record(lastScenario, lastComparison);
  return lastComparison;
}

Comparison RandomTester::tryScenario(Scenario scenario, InputSource &inputSource,
                                     bool noChoiceMatches) {
  useReplayFuel(true);
  lastScenario = std::move(scenario);
  lastComparison = differential.compare(lastScenario, inputSource);
  if (noChoiceMatches && lastComparison.verdict == RunVerdict::RestsOnChoice) {
    lastComparison.verdict = RunVerdict::Differs;
    // Some other choice may still match the calls up to the first difference.
    lastComparison.difference.step = lastScenario.calls.size();
  }
  record(lastScenario, lastComparison);
  return lastComparison;
}

// A scenario takes time for every global, so the full number for each entry would be quadratic.
uint64_t RandomTester::countScenarios(size_t entries) const {
  constexpr uint64_t affordableEntriesTimesGlobals = 200'000;
  constexpr uint64_t fewestScenarios = 4;
  const uint64_t full = options.sampledUses;
  const uint64_t rounds =
      options.function.empty() && entries != 0 ? sides.interface.entries.size() / entries : 1;
  const uint64_t cost = std::max<uint64_t>(rounds * sides.input.globals.size(), 1);
  return std::min(full, std::max(fewestScenarios, full * affordableEntriesTimesGlobals / cost));
}

std::pair<Scenario, Comparison> RandomTester::runSample(llvm::ArrayRef<EntryId> entries,
                                                        uint64_t turn, unsigned mostCalls) {
  Scenario scenario = sampler.draft(entries, turn, mostCalls);
  Comparison comparison = differential.compare(scenario, sampler);
  if (comparison.verdict == RunVerdict::Agreed && !differential.outputChoices().empty()) {
    scenario.choices = sampler.rechoose(differential.outputChoices());
    comparison = differential.compare(scenario);
  }
  // The sides agree with zeros for elided constants. They must not differ with other numbers.
  if (comparison.verdict == RunVerdict::Agreed && !sides.input.knowsAllConstants()) {
    scenario.standIns = turn + 1;
    comparison = differential.compare(scenario);
    if (comparison.verdict == RunVerdict::Differs ||
        !hasAny(comparison.difference.taint, core::Taint::Opaque)) {
      scenario.standIns = 0;
      comparison = differential.compare(scenario);
    }
  }
  return {std::move(scenario), std::move(comparison)};
}

void RandomTester::sampleFrom(uint64_t firstSample, llvm::ArrayRef<EntryId> entries,
                              unsigned mostCalls, llvm::function_ref<bool()> hasEnough) {
  useReplayFuel(false);
  for (const uint64_t turn : llvm::seq(firstSample, countScenarios(entries.size()))) {
    auto [scenario, comparison] = runSample(entries, turn, mostCalls);
    record(scenario, comparison);
    if (comparison.verdict == RunVerdict::Differs || hasEnough())
      return;
  }
}

void RandomTester::sample(llvm::ArrayRef<EntryId> entries, unsigned mostCalls, Deadline until) {
  sampleFrom(0, entries, mostCalls, [&] { return Clock::now() > until; });
}

void RandomTester::sampleAgainstAssumptions(llvm::ArrayRef<EntryId> entries, unsigned mostCalls) {
  // The prover covers these scenarios too, so they get a small share of the samples.
  constexpr uint64_t share = 6;
  Sampler breaking = sampler;
  breaking.breakAssumptions(entries);
  useReplayFuel(false);
  for (const uint64_t turn : llvm::seq(llvm::divideCeil(countScenarios(entries.size()), share))) {
    Scenario scenario = breaking.draft(entries, turn, mostCalls);
    const Comparison comparison = differential.compare(scenario, breaking);
    if (comparison.verdict == RunVerdict::Differs)
      return recordWitness(scenario, comparison);
    if (comparison.verdict == RunVerdict::InputOutOfFuel)
      return;
  }
}

std::optional<RandomTester::FuelCutoff>
RandomTester::sampleWithCutoff(llvm::ArrayRef<EntryId> entries, unsigned mostCalls) {
  using enum RunVerdict;
  constexpr uint64_t runsInVain = 2;
  constexpr uint64_t fuelDivisor = 64;
  useReplayFuel(false);
  std::optional<FuelCutoff> cutoff;
  for (const uint64_t turn : llvm::seq(countScenarios(entries.size()))) {
    if (!cutoff && runs.inputOutOfFuel >= runsInVain) {
      cutoff = {turn, runs};
      differential.setFuel(options.limits.fuel / fuelDivisor);
    }
    auto [scenario, comparison] = runSample(entries, turn, mostCalls);
    // Any other outcome may be due to the reduced fuel.
    if (!cutoff ||
        llvm::is_contained({Agreed, WithinTolerance, InputUndefined, InputOutOfFuel, Differs},
                           comparison.verdict))
      record(scenario, comparison);
    if (comparison.verdict == Differs)
      return std::nullopt;
  }
  return cutoff;
}

void RandomTester::resampleFrom(const FuelCutoff &cutoff, llvm::ArrayRef<EntryId> entries,
                                unsigned mostCalls) {
  runs = cutoff.runsBefore;
  sampleFrom(cutoff.firstSample, entries, mostCalls, [] { return false; });
}

bool RandomTester::exhaust(EntryId entry, unsigned mostBits) {
  Scenario scenario;
  scenario.calls.emplace_back().entry = entry;
  uint64_t bits = 0;
  for (const core::BoundaryType type : sides.interface.entries[entry].signature.arguments) {
    if (type.type)
      return false;
    scenario.calls[0].arguments.push_back(InterfaceValue::zero(type));
    bits += type.scalar.width();
  }
  if (bits > mostBits)
    return false;
  // Poison is one more value of each argument.
  const auto countValues = [&](const InterfaceValue &argument) {
    return (uint64_t{1} << argument.value.type.width()) +
           (sides.interface.assumed.has(Assumption::DefinedArguments) ? 0 : 1);
  };
  const uint64_t inputs =
      llvm::product_of(llvm::map_range(scenario.calls[0].arguments, countValues), uint64_t{1});
  if (inputs > uint64_t{2} << mostBits)
    return false;

  useReplayFuel(bits == 0);
  // Each run may use all its fuel, so slow ones must not be tried for every input.
  const auto deadline = Clock::now() + options.solverTime / 4;
  for (const uint64_t input : llvm::seq(inputs)) {
    uint64_t rest = input;
    for (InterfaceValue &argument : scenario.calls[0].arguments) {
      const core::ScalarType type = argument.value.type;
      const uint64_t number = rest % countValues(argument);
      argument.value = number >> type.width() == 0 ? Value{type, llvm::APInt(type.width(), number)}
                                                   : Value::poison(type);
      rest /= countValues(argument);
    }
    Comparison comparison = differential.compare(scenario);
    record(scenario, comparison);
    if (comparison.verdict != RunVerdict::Agreed &&
        comparison.verdict != RunVerdict::InputUndefined)
      return false;
    if (Clock::now() > deadline)
      return false;
  }
  return true;
}

} // namespace assay
