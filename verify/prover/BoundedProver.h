#pragma once

#include "verify/CheckOptions.h"
#include "verify/PartialVerdict.h"
#include "verify/prover/BoundedEncoding.h"
#include "verify/prover/Reachability.h"
#include "verify/testing/RandomTester.h"

namespace assay::prover {

/// The result of trying to prove start-up, an entry or a set of entries. It may be `unknown`. A
/// default `ProofResult` means `proved`.
struct ProofResult {
  /// Never `wrong`: the `RandomTester` holds any witness, under the call that shows it.
  PartialVerdict partial;
  /// The input is always undefined, so any output refines it.
  bool isVacuous = false;
  /// The verdict on single calls is not enough, since it rests on stale poison or on start-up
  /// choices that vary with the call. The entries that read memory must be checked in sequences.
  bool needsSequences = false;
  /// More time might give a better verdict.
  bool wasCutShort = false;

  /// The result for the other entries of a sequence, once one entry has a witness.
  static ProofResult endedByWitness() {
    return {PartialVerdict::unknown(
        Cause::EarlierDifference,
        "not checked: another function that shares its state differs first")};
  }
};

/// Bounded model checking of refinement. It builds a `BoundedEncoding` at growing bounds and asks,
/// in order: is there a difference, is something without semantics reached, does a side loop for
/// ever, and can any run exceed the bound. It never reports `wrong` by itself: the `RandomTester`
/// replays each model in the interpreter, which must see the difference.
class BoundedProver {
public:
  /// With `coverage`, the verdict is `bounded` only if all changed code is compared within the
  /// bound.
  BoundedProver(const Sides &sides, const CheckOptions &options, RandomTester &tester,
                ChangeCoverage *coverage, Reachability &reachability)
      : sides(sides), options(options), tester(tester), coverage(coverage),
        reachability(reachability), environment(terms), solver(terms, solverOptionsOf(options)) {}

  ProofResult proveStartUp(Deadline deadline);
  /// Checks one call after start-up. The entry must not have `HistoryTraits::dependsOnHistory`.
  ProofResult proveCall(EntryId entry, Deadline deadline);
  /// Never better than `bounded`, unless it is vacuous.
  ProofResult proveSequences(llvm::ArrayRef<EntryId> entries, Deadline deadline);
  /// Whether start-up is always undefined, or else a first call to any of the entries.
  bool isVacuous(llvm::ArrayRef<EntryId> entries, Deadline deadline);
  /// Returns the probes that scenarios of up to `calls` calls reach only to be undefined, or to
  /// hand on poison. A proof says nothing about that code.
  std::vector<Probe *> findVacuousProbes(llvm::ArrayRef<EntryId> entries, unsigned calls,
                                         std::vector<Probe *> probes, Deadline deadline);

private:
  /// Which scenarios to consider.
  struct Scope {
    llvm::ArrayRef<EntryId> entries;
    bool isSequence = false;
    /// Concrete runs have found a defined scenario, so the proof is not vacuous.
    bool hasDefinedScenario = false;
    /// The probes that no bound so far has covered.
    std::vector<Probe *> probes = {};
  };

  struct Bound {
    unsigned unroll = 0;
    unsigned calls = 0;
  };

  /// What one bound showed.
  struct BoundResult {
    ProofResult proof;
    /// A higher bound might do better.
    bool isOpen = false;
    /// Some function never returns within this bound, though it may within a higher one.
    bool needsMoreRounds = false;
    /// Some scenario exceeds the bound on iterations or sizes.
    bool isExceeded = false;
    /// The bound in words, such as "3 calls". Empty if nothing is bounded.
    std::string limits = {};
  };

  ProofResult prove(Scope scope, Deadline deadline);
  BoundResult tryBound(Scope &scope, Bound bound, Deadline deadline);
  /// The next three return a result if the search must stop: it found a witness, or cannot go on.
  std::optional<BoundResult> findDifference(const BoundedEncoding &encoding, Term among,
                                            bool &variedStartUp, Deadline deadline);
  std::optional<BoundResult> findUnsupported(const BoundedEncoding &encoding, Deadline deadline);
  std::optional<BoundResult> findEndlessLoop(const BoundedEncoding &encoding, Deadline deadline);
  BoundResult concludeFirstCall(const Scope &scope, const BoundedEncoding &encoding,
                                Deadline deadline);
  /// Drops the probes whose `conditionOf` is satisfiable. Returns false if that is undecided.
  bool dropPossible(std::vector<Probe *> &probes,
                    llvm::function_ref<Term(const Probe &)> conditionOf, Deadline deadline);
  /// Fills in the limits, the cause and the reason of an open result.
  void explainBound(const Scope &scope, Bound bound, const BoundedEncoding &encoding,
                    BoundResult &result);
  Limitation explainReplayMismatch(const BoundedEncoding &encoding) const;
  static BoundResult cutShort(Limitation limitation);
  RunVerdict replay(const BoundedEncoding &encoding, Assignment &model,
                    bool noChoiceMatches = false);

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
