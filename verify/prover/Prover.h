#pragma once

#include "verify/CheckOptions.h"
#include "verify/ResultBuilder.h"
#include "verify/prover/Encoding.h"
#include "verify/prover/Reachability.h"
#include "verify/testing/RandomTester.h"

namespace assay::prover {

struct Proof {
  /// Never `wrong`: the tester holds any witness, under the call that shows it.
  PartialVerdict partial;
  bool isVacuous = false;
  /// The ruling on a lone call does not carry over to sequences after all.
  bool needsSequences = false;
  /// More time might give a better ruling.
  bool wasCutShort = false;

  /// For the calls that did not show the difference.
  static Proof endedByWitness() {
    return {PartialVerdict::unknown(Cause::EarlierDifference, "another call differs first")};
  }
};

/// Settles with Z3 what concrete runs left open. It hands every model to the tester to replay.
class BoundedProver {
public:
  /// With `coverage`, `bounded` takes a bound within which all the changed code is compared.
  BoundedProver(const Sides &sides, const CheckOptions &options, RandomTester &tester, ChangeCoverage *coverage,
         Reachability &reachability)
      : sides(sides), options(options), tester(tester), coverage(coverage),
        reachability(reachability), environment(terms), solver(terms, options) {}

  Proof proveStartUp(Deadline deadline);
  /// For an entry that does not depend on history.
  Proof proveCall(EntryId entry, Deadline deadline);
  /// Never better than `bounded`, unless it is vacuous.
  Proof proveSequences(llvm::ArrayRef<EntryId> entries, Deadline deadline);
  /// Whether start-up is always undefined, or else a first call to any of the entries.
  bool isVacuous(llvm::ArrayRef<EntryId> entries, Deadline deadline);
  /// Those of the probes that uses of up to so many calls get to, but only to be undefined or to
  /// hand on poison. A proof says nothing of them.
  std::vector<Probe *> findVacuousProbes(llvm::ArrayRef<EntryId> entries, unsigned calls,
                                       std::vector<Probe *> probes, Deadline deadline);

private:
  /// Which uses to consider.
  struct Scope {
    llvm::ArrayRef<EntryId> entries;
    bool isSequence = false;
    /// Concrete runs have shown a defined use, so the proof is not vacuous.
    bool hasDefinedScenario = false;
    /// What the bound has yet to take in.
    std::vector<Probe *> probes = {};
  };

  struct Bound {
    unsigned unroll = 0;
    unsigned calls = 0;
  };

  /// What one bound showed.
  struct BoundResult {
    Proof proof;
    /// A higher bound might do better.
    bool isOpen = false;
    /// Some function never returns within this one, though it may with more.
    bool needsMoreRounds = false;
    /// Some use passes the bound on iterations or sizes.
    bool isExceeded = false;
    /// Such as "3 calls and 4 iterations of each loop or recursion". Empty if nothing is bounded.
    std::string limits = {};
  };

  Proof prove(Scope scope, Deadline deadline);
  BoundResult tryBound(Scope &scope, Bound bound, Deadline deadline);
  /// These give a result if the search must stop: it found a witness, or cannot go on.
  std::optional<BoundResult> findDifference(const BoundedEncoding &encoding, Term among,
                                            bool &variedStartUp, Deadline deadline);
  std::optional<BoundResult> findUnsupported(const BoundedEncoding &encoding, Deadline deadline);
  std::optional<BoundResult> findEndlessLoop(const BoundedEncoding &encoding, Deadline deadline);
  BoundResult concludeFirstCall(const Scope &scope, const BoundedEncoding &encoding, Deadline deadline);
  /// Drops the probes for which some use has `conditionOf`. Returns false if that is undecided.
  bool dropPossible(std::vector<Probe *> &probes,
                    llvm::function_ref<Term(const Probe &)> conditionOf, Deadline deadline);
  /// Words the limits of a result that is open, and gives them their cause.
  void explainBound(const Scope &scope, Bound bound, const BoundedEncoding &encoding, BoundResult &result);
  Limitation explainReplayMismatch(const BoundedEncoding &encoding) const;
  static BoundResult cutShort(Limitation limitation);
  RunVerdict replay(const BoundedEncoding &encoding, Assignment &model, bool noChoiceMatches = false);

  const Sides &sides;
  const CheckOptions &options;
  RandomTester &tester;
  ChangeCoverage *coverage;
  Reachability &reachability;
  Terms terms;
  Environment environment;
  Solver solver;
};

} // namespace assay::prover
