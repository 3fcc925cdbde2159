#include "tests/native/Oracle.h"

#include "interpreter/scenario/ScenarioParser.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "tests/native/Compile.h"
#include "tests/native/Replay.h"
#include "verify/testing/Sampler.h"

namespace assay::native {
namespace {

bool isOpen(core::Taint taint) { return hasAny(taint, core::Taint::Chosen | core::Taint::Inexact); }

/// The steps that native code must take in the same way.
uint32_t comparableSteps(const Trace &trace) {
  const auto isSettled = [](const Observation &observation) {
    return observation.endsStep() && !isOpen(observation.pathTaint);
  };
  const bool surelyTraps = trace.outcome.kind == OutcomeKind::Trapped && !isOpen(trace.pathTaint);
  return llvm::count_if(trace.observations, isSettled) + (surelyTraps ? 1 : 0);
}

llvm::StringRef reasonToSkip(const Trace &trace) {
  if (isOpen(trace.pathTaint))
    return "a chosen or inexact value steers it";
  if (trace.outcome.kind == OutcomeKind::Undefined)
    return "undefined behaviour";
  if (trace.outcome.kind == OutcomeKind::Unsupported)
    return "an op without semantics";
  return "it does not end within the limits";
}

} // namespace

llvm::Expected<OracleResult> Oracle::compare(mlir::ModuleOp module,
                                             const OracleOptions &options) const {
  Sides sides{.input = lowerModule(module, semantics, Model()), .output = {}, .interface = {}};
  sides.interface = Interface::of(sides.input, Model());
  std::vector<EntryId> entries;
  for (const EntryId entry : llvm::seq<EntryId>(sides.interface.entries.size()))
    if (!sides.input.functions[functionOf(sides.input, sides.interface, entry)].isExternal)
      entries.push_back(entry);
  const auto functions = llvm::map_to_vector(
      entries, [&](EntryId entry) { return functionOf(sides.input, sides.interface, entry); });

  std::optional<Scenario> given;
  if (!options.givenScenario.empty())
    if (llvm::Error error =
            parseScenario(options.givenScenario, sides.input, sides.interface).moveInto(given))
      return error;

  OracleResult result;
  Runner runner(sides.input, sides.interface);
  Sampler sampler(sides, options.seed);
  std::unique_ptr<Executable> executable;
  for (unsigned turn = 0; turn < (given ? 1 : options.sampledUses) && !result.disagreement;
       ++turn) {
    Scenario scenario = given ? *given : sampler.draft(entries, turn, options.mostCalls);
    const Trace &trace = given ? runner.replay(scenario, {}, options.limits)
                               : runner.record(scenario, sampler, options.limits);
    const uint32_t steps = comparableSteps(trace);
    if (steps < (scenario.calls.empty() ? 1U : 2U)) {
      ++result.skippedRuns[reasonToSkip(trace)];
      continue;
    }
    if (!executable)
      if (llvm::Error error =
              compile(module, sides.input, functions, pipeline, Build::Plain, result.workarounds)
                  .moveInto(executable))
        return error;

    scenario.calls.resize(steps - 1);
    std::string spelling = spell(scenario, sides.interface);
    if (options.beforeRun)
      options.beforeRun(spelling);
    ReplayResult replayed = replay(
        *executable, {sides.input, sides.interface, scenario, trace, steps, options.tolerance});
    ++result.comparedRuns;
    result.comparedValues += replayed.comparedValues;
    if (!replayed.difference.empty())
      result.disagreement = {std::move(spelling), std::move(replayed.difference)};
  }
  return result;
}

} // namespace assay::native
