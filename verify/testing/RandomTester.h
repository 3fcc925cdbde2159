#pragma once

#include "support/Deadline.h"
#include "verify/CheckOptions.h"
#include "verify/coverage/ChangeCoverage.h"
#include "verify/testing/DifferentialRunner.h"
#include "verify/testing/Sampler.h"

namespace assay {

/// What concrete runs have shown about start-up or about one entry.
struct Evidence {
  /// A call returned, or failed an assertion, without undefined behaviour in the input.
  bool sawDefined = false;
  bool sawUndefined = false;
  /// Why some run might have hidden a difference. It rules out `bounded`.
  Limitation limitation;
  /// The sides agreed on a call.
  bool sawAgreement = false;
  /// A run showed a difference that is neither a fault nor within the tolerance.
  bool sawUnexplained = false;
  std::optional<Witness> witness;
};

/// The total fuel of the long runs of one check. A given witness may spend as much.
uint64_t fuelForLongRuns(const CheckOptions &options);

/// Random differential testing. It draws scenarios from a `Sampler`, or takes them from the prover,
/// and runs them with a `DifferentialRunner`. It keeps the `Evidence` for start-up and for each
/// entry, updates the coverage, and shrinks each witness. A difference is attributed to the call
/// that shows it.
class RandomTester {
public:
  /// The sample, numbered by `firstSample`, from which `sampleWithCutoff` gave runs less fuel.
  struct FuelCutoff {
    uint64_t firstSample;
    RunCounts runsBefore;
  };

  /// `coverage` may be null.
  RandomTester(const Sides &sides, const CheckOptions &options, ChangeCoverage *coverage = nullptr);

  // Replays a given scenario, with far more fuel than a sampled one gets.
  Comparison tryScenario(Scenario scenario);
  /// With `noChoiceMatches`, the caller has shown that no choice of the input matches the output.
  Comparison tryScenario(Scenario scenario, InputSource &inputSource, bool noChoiceMatches);
  /// Tries sequences of calls to `entries`, until one differs or the time is up.
  void sample(llvm::ArrayRef<EntryId> entries, unsigned mostCalls,
              Deadline until = Deadline::max());
  /// Like `sample`, but once a few runs have run out of fuel, the rest get little.
  std::optional<FuelCutoff> sampleWithCutoff(llvm::ArrayRef<EntryId> entries, unsigned mostCalls);
  /// Repeats the samples after the cutoff with the usual fuel.
  void resampleFrom(const FuelCutoff &cutoff, llvm::ArrayRef<EntryId> entries, unsigned mostCalls);
  /// Samples a few scenarios that break the assumptions which usual samples keep. They are no
  /// evidence of anything but a difference.
  void sampleAgainstAssumptions(llvm::ArrayRef<EntryId> entries, unsigned mostCalls);
  /// Samples single calls until `hasEnough` holds.
  void sampleUntil(EntryId id, llvm::function_ref<bool()> hasEnough) {
    sampleFrom(0, id, 1, hasEnough);
  }
  /// Runs a scenario that `inputs` has drafted, with this much fuel for the input.
  RunVerdict runDraft(Scenario scenario, Sampler &inputs, uint64_t fuel);
  /// Makes one sampled call up to `mostCalls` times in a row, as far as `fuel` goes for both sides.
  RunVerdict repeatCall(EntryId entry, Sampler &inputs, uint64_t mostCalls, uint64_t fuel);
  /// Runs a draft on the input alone, and records no evidence.
  const Trace &runInputOnly(Scenario scenario, Sampler &inputs, uint64_t fuel);
  /// The fuel that the input spent on the last scenario.
  uint64_t inputFuelSpent() const { return differential.inputFuelSpent(); }
  /// The fuel that both sides spent on the last scenario.
  uint64_t fuelSpent() const { return differential.fuelSpent(); }
  /// Calls the entry on all values of its arguments, if they are scalars of at most `mostBits` bits
  /// in all. Returns true only if it finished in time, and the output refined the input on each.
  bool exhaust(EntryId entry, unsigned mostBits);

  const Evidence &startUp() const { return evidence.front(); }
  const Evidence &entry(EntryId entry) const { return evidence[entry + 1]; }
  const RunCounts &counts() const { return runs; }
  /// Why the last `tryScenario`, in which the sides neither agreed nor differed, was inconclusive.
  Limitation explainLastInconclusive() const {
    return differential.explain(lastComparison, lastScenario);
  }

private:
  Evidence &evidenceAt(const Scenario &scenario, size_t step) {
    step = std::min(step, scenario.calls.size());
    return evidence[step == 0 ? 0 : scenario.calls[step - 1].entry + 1];
  }
  uint64_t countScenarios(size_t entries) const;
  std::pair<Scenario, Comparison> runSample(llvm::ArrayRef<EntryId> entries, uint64_t turn,
                                            unsigned mostCalls);
  void sampleFrom(uint64_t firstSample, llvm::ArrayRef<EntryId> entries, unsigned mostCalls,
                  llvm::function_ref<bool()> hasEnough);
  void recordWitness(Scenario &scenario, const Comparison &comparison);
  void useReplayFuel(bool isReplay);
  void recordRun(Scenario &scenario, const Comparison &comparison);
  /// Records the last comparison. If the input was undefined after an external call, also tries the
  /// scenario in which that call exits, and gives its comparison unless the sides agree.
  void record(Scenario &scenario, Comparison &comparison);

  const Sides &sides;
  const CheckOptions &options;
  ChangeCoverage *coverage;
  DifferentialRunner differential;
  Sampler sampler;
  /// For start-up, then for each entry.
  std::vector<Evidence> evidence;
  RunCounts runs;
  Scenario lastScenario;
  Comparison lastComparison;
};

} // namespace assay
