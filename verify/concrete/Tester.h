#pragma once

#include "verify/CheckOptions.h"
#include "verify/concrete/Referee.h"
#include "verify/concrete/Sampler.h"
#include "verify/solver/Deadline.h"

namespace assay {

/// What concrete runs have shown about start-up or about one entry.
struct Evidence {
  /// A call returned, or failed an assertion, without undefined behaviour in the input.
  bool sawDefined = false;
  bool sawUndefined = false;
  /// Why some run might have differed without showing it. It rules out `bounded`.
  std::string doubt;
  std::optional<Witness> witness;
};

/// Runs uses, and keeps what they show. A difference is charged to the call that shows it.
class Tester {
public:
  /// Where a round of samples began to save fuel.
  struct Haste {
    uint64_t firstTurn;
    RunCounts runsBefore;
  };

  Tester(const Sides &sides, const CheckOptions &options);

  // A use that is asked for gets far more fuel than one that is sampled.
  Comparison tryUse(Use use);
  /// With `noChoiceMatches`, the caller has shown that no choice of the input matches this use.
  Comparison tryUse(Use use, Improviser &improviser, bool noChoiceMatches);
  /// Tries sequences of calls to `entries`, until one differs or the time is up.
  void sample(llvm::ArrayRef<EntryId> entries, unsigned mostCalls,
              prover::Deadline until = prover::Deadline::max());
  /// The same, but once a few runs have spent all their fuel for nothing, the rest get little.
  std::optional<Haste> sampleHastily(llvm::ArrayRef<EntryId> entries, unsigned mostCalls);
  /// Replaces those by runs with the usual fuel.
  void makeUpFor(const Haste &haste, llvm::ArrayRef<EntryId> entries, unsigned mostCalls);
  /// Samples lone calls only until one is defined.
  void seekDefinedCall(EntryId id, prover::Deadline until);
  /// Makes one call with that much fuel, for an entry that is never done with less.
  void samplePatiently(EntryId entry);
  /// Calls the entry on every input, if they have at most `mostBits` bits in all. Returns whether
  /// the output refined the input on each.
  bool exhaust(EntryId entry, unsigned mostBits);

  const Evidence &startUp() const { return evidence.front(); }
  const Evidence &entry(EntryId entry) const { return evidence[entry + 1]; }
  const RunCounts &counts() const { return runs; }
  /// Why the last use given to `tryUse`, which neither agreed nor differed, showed nothing.
  std::string explainLastSkip() const { return referee.explain(lastComparison, lastUse); }

private:
  Evidence &evidenceAt(const Use &use, size_t step) {
    step = std::min(step, use.calls.size());
    return evidence[step == 0 ? 0 : use.calls[step - 1].entry + 1];
  }
  uint64_t countUses(size_t entries) const;
  std::pair<Use, Comparison> runSample(llvm::ArrayRef<EntryId> entries, uint64_t turn,
                                       unsigned mostCalls);
  void sampleFrom(uint64_t firstTurn, llvm::ArrayRef<EntryId> entries, unsigned mostCalls,
                  llvm::function_ref<bool()> hasEnough);
  void setPatient(bool isPatient);
  void record(Use &use, const Comparison &comparison);

  const Sides &sides;
  const CheckOptions &options;
  Referee referee;
  Sampler sampler;
  /// Of start-up, then of each entry.
  std::vector<Evidence> evidence;
  RunCounts runs;
  Use lastUse;
  Comparison lastComparison;
};

} // namespace assay
