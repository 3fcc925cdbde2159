#include "verify/testing/BlockTraces.h"

#include "verify/testing/DifferentialRunner.h"
#include "verify/testing/Sampler.h"

namespace assay {

using llvm::ArrayRef;

static bool ends(const Trace &trace) {
  return trace.outcome.kind == OutcomeKind::Returned || trace.outcome.kind == OutcomeKind::Trapped;
}

namespace {

/// Runs one side under its probes.
class Tracer {
public:
  Tracer(const core::Program &program, const Interface &interface, ArrayRef<BlockWatch> probes,
         unsigned visitsWithValues)
      : runner(program, interface), probes(probes), visitsWithValues(visitsWithValues) {
    for (const auto [index, probe] : llvm::enumerate(probes))
      probesAt[{probe.function, probe.block}].push_back(index);
  }

  /// Returns whether the run ends.
  bool trace(const Scenario &scenario, const Limits &limits) {
    lastVisits.assign(probes.size(), {});
    const auto observer = std::bind_front(&Tracer::noteVisit, this);
    runner.setObserver(observer);
    const Trace &trace = runner.replay(scenario, {}, limits);
    runner.setObserver(nullptr);
    return ends(trace);
  }

  void appendLastVisitsTo(std::vector<std::vector<BlockVisits>> &traces) {
    for (auto [trace, visits] : llvm::zip_equal(traces, lastVisits))
      trace.push_back(std::move(visits));
  }

  Runner runner;

private:
  void noteVisit(core::FunctionId function, core::BlockId block, ArrayRef<core::Word> frame) {
    const auto found = probesAt.find({function, block});
    if (found == probesAt.end())
      return;
    for (const size_t index : found->second) {
      BlockVisits &visits = lastVisits[index];
      if (++visits.count > visitsWithValues)
        continue;
      Values &values = visits.values.emplace_back();
      for (const core::Reg reg : probes[index].registers)
        values.push_back(Value::read(&frame[reg.slot], reg.type));
    }
  }

  ArrayRef<BlockWatch> probes;
  unsigned visitsWithValues;
  llvm::DenseMap<std::pair<core::FunctionId, core::BlockId>, llvm::SmallVector<size_t, 1>> probesAt;
  /// By probe.
  std::vector<BlockVisits> lastVisits;
};

} // namespace

BlockTraces traceBlocks(const Sides &sides, ArrayRef<EntryId> entries,
                        ArrayRef<BlockWatch> inputProbes, ArrayRef<BlockWatch> outputProbes,
                        const CheckOptions &options, const TraceBudget &budget) {
  constexpr uint64_t samplesForScenario = 2;
  // Traces only suggest invariants, which is not worth recording a flood of external calls.
  constexpr uint64_t mostBytes = uint64_t{64} << 20;
  const Limits limits{options.limits.fuel, std::min(options.limits.memoryBytes, mostBytes)};
  Sampler sampler(sides, options.seed);
  Tracer input(sides.input, sides.interface, inputProbes, budget.visitsWithValues);
  Tracer output(sides.output, sides.interface, outputProbes, budget.visitsWithValues);
  BlockTraces traces;
  traces.input.resize(inputProbes.size());
  traces.output.resize(outputProbes.size());

  // An output that does not end where the input does uses up all its limits each time.
  constexpr unsigned mostLost = 1;
  unsigned traced = 0, lost = 0;
  for (uint64_t turn = 0; turn < samplesForScenario * budget.scenarios && traced < budget.scenarios;
       ++turn) {
    Scenario scenario = sampler.draft(entries, turn, budget.callsInScenario);
    if (const Trace &trial = input.runner.record(scenario, sampler, limits); !ends(trial)) {
      if (scenario.calls.empty())
        continue;
      scenario.calls.pop_back();
    }
    input.trace(scenario, limits);
    chargeForLastRun(input.runner);
    const bool hasEnded = output.trace(scenario, limitsOfOutput(limits, input.runner.fuelSpent()));
    chargeForLastRun(output.runner);
    if (!hasEnded && ++lost > traced + mostLost)
      break;
    if (!hasEnded)
      continue;
    input.appendLastVisitsTo(traces.input);
    output.appendLastVisitsTo(traces.output);
    ++traced;
  }
  return traces;
}

} // namespace assay
