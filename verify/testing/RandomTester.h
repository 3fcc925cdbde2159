#pragma once

#include "support/Deadline.h"
#include "verify/CheckOptions.h"
#include "verify/coverage/Coverage.h"
#include "verify/testing/DifferentialRunner.h"
#include "verify/testing/Sampler.h"

namespace assay {

/// What concrete runs have shown about start-up or about one entry.
struct Evidence {
  /// A call returned, or failed an assertion, without undefined behaviour in the input.
  bool sawDefined = false;
  bool sawUndefined = false;
  /// Why some run might have differed without showing it. It rules out `bounded`.
  Limitation limitation;
  /// The sides agreed on a call.
  bool sawAgreement = false;
  /// A run showed a difference that is neither a fault nor within the tolerance.
  bool sawUnexplained = false;
  std::optional<Witness> witness;
};

/// What all the long runs of one check may spend, and so what a given witness may.
uint64_t fuelForLongRuns(const CheckOptions &options);

/// Runs uses, and keeps what they show. A difference is charged to the call that shows it.
class RandomTester {
public:
  /// Where a round of samples began to save fuel.
  struct FuelCutoff {
    uint64_t firstTurn;
    RunCounts runsBefore;
  };

  /// `coverage` may be null.
  RandomTester(const Sides &sides, const CheckOptions &options, ChangeCoverage *coverage = nullptr);

  // A use that is asked for gets far more fuel than one that is sampled.
  Comparison tryScenario(Scenario scenario);
  /// With `noChoiceMatches`, the caller has shown that no choice of the input matches this use.
  Comparison tryScenario(Scenario scenario, InputSource &inputSource, bool noChoiceMatches);
  /// Tries sequences of calls to `entries`, until one differs or the time is up.
  void sample(llvm::ArrayRef<EntryId> entries, unsigned mostCalls,
              Deadline until = Deadline::max());
  /// The same, but once a few runs have spent all their fuel for nothing, the rest get little.
  std::optional<FuelCutoff> sampleWithCutoff(llvm::ArrayRef<EntryId> entries, unsigned mostCalls);
  /// Replaces those by runs with the usual fuel.
  void resampleFrom(const FuelCutoff &cutoff, llvm::ArrayRef<EntryId> entries, unsigned mostCalls);
  /// Samples lone calls only until `hasEnough` says so.
  void sampleUntil(EntryId id, llvm::function_ref<bool()> hasEnough) {
    sampleFrom(0, id, 1, hasEnough);
  }
  /// Runs a use that `inputs` has drafted, with this much fuel for the input.
  RunVerdict runDraft(Scenario scenario, Sampler &inputs, uint64_t fuel);
  /// Makes one sampled call up to `mostCalls` times in a row, as far as `fuel` goes for both sides.
  RunVerdict repeatCall(EntryId entry, Sampler &inputs, uint64_t mostCalls, uint64_t fuel);
  /// Runs a draft on the input alone, which shows nothing.
  const Trace &runInputOnly(Scenario scenario, Sampler &inputs, uint64_t fuel);
  /// By one side, in the last run.
  uint64_t inputFuelSpent() const { return differential.inputFuelSpent(); }
  /// By both.
  uint64_t fuelSpent() const { return differential.fuelSpent(); }
  /// Calls the entry on every input, if they have at most `mostBits` bits in all. Returns whether
  /// the output refined the input on each.
  bool exhaust(EntryId entry, unsigned mostBits);

  const Evidence &startUp() const { return evidence.front(); }
  const Evidence &entry(EntryId entry) const { return evidence[entry + 1]; }
  const RunCounts &counts() const { return runs; }
  /// Why the last use given to `tryScenario`, which neither agreed nor differed, showed nothing.
  Limitation explainLastSkip() const { return differential.explain(lastComparison, lastScenario); }

private:
  Evidence &evidenceAt(const Scenario &scenario, size_t step) {
    step = std::min(step, scenario.calls.size());
    return evidence[step == 0 ? 0 : scenario.calls[step - 1].entry + 1];
  }
  uint64_t countScenarios(size_t entries) const;
  std::pair<Scenario, Comparison> runSample(llvm::ArrayRef<EntryId> entries, uint64_t turn,
                                            unsigned mostCalls);
  void sampleFrom(uint64_t firstTurn, llvm::ArrayRef<EntryId> entries, unsigned mostCalls,
                  llvm::function_ref<bool()> hasEnough);
  void recordWitness(Scenario &scenario, const Comparison &comparison);
  void useReplayFuel(bool isReplay);
  void record(Scenario &scenario, const Comparison &comparison);

  const Sides &sides;
  const CheckOptions &options;
  ChangeCoverage *coverage;
  DifferentialRunner differential;
  Sampler sampler;
  /// Of start-up, then of each entry.
  std::vector<Evidence> evidence;
  RunCounts runs;
  Scenario lastScenario;
  Comparison lastComparison;
};

} // namespace assay
