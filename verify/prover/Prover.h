#pragma once

#include "verify/CheckOptions.h"
#include "verify/Scoreboard.h"
#include "verify/concrete/Tester.h"
#include "verify/prover/Encoding.h"

namespace assay::prover {

/// The reason where the prover and the interpreter disagree on what an op means.
constexpr llvm::StringLiteral unseenDifference =
    "the solver found a difference that replay did not show";

struct Proof {
  /// Never `wrong`: the tester holds any witness, under the call that shows it.
  Ruling ruling;
  bool isVacuous = false;
  /// The ruling on a lone call does not carry over to sequences after all.
  bool needsSequences = false;
  /// More time might give a better ruling.
  bool wasCutShort = false;

  /// For the calls that did not show the difference.
  static Proof endedByWitness() { return {Ruling::unknown("another call differs first")}; }
};

/// Settles with Z3 what concrete runs left open. It hands every model to the tester to replay.
class Prover {
public:
  Prover(const Sides &sides, const CheckOptions &options, Tester &tester)
      : sides(sides), options(options), tester(tester), outside(terms), solver(terms, options) {}

  Proof proveStartUp(Deadline deadline);
  /// For an entry that does not depend on history.
  Proof proveCall(EntryId entry, Deadline deadline);
  /// Never better than `bounded`, unless it is vacuous.
  Proof proveSequences(llvm::ArrayRef<EntryId> entries, Deadline deadline);
  /// Whether start-up is always undefined, or else a first call to any of the entries.
  bool isVacuous(llvm::ArrayRef<EntryId> entries, Deadline deadline);

private:
  /// Which uses to consider.
  struct Scope {
    llvm::ArrayRef<EntryId> entries;
    bool isSequence = false;
    /// Concrete runs have shown a defined use, so the proof is not vacuous.
    bool hasDefinedUse = false;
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
    bool isCramped = false;
  };

  Proof prove(const Scope &scope, Deadline deadline);
  BoundResult tryBound(const Scope &scope, Bound bound, Deadline deadline);
  /// These give a result if the search must stop: it found a witness, or cannot go on.
  std::optional<BoundResult> findDifference(const Encoding &encoding, Term among,
                                            bool &variedStartUp, Deadline deadline);
  std::optional<BoundResult> findUnsupported(const Encoding &encoding, Deadline deadline);
  std::optional<BoundResult> findEndlessLoop(const Encoding &encoding, Deadline deadline);
  BoundResult concludeFirstCall(const Scope &scope, const Encoding &encoding, Deadline deadline);
  static std::string describeBound(const Scope &scope, Bound bound, const Encoding &encoding);
  std::string explainUnseen(const Encoding &encoding) const;
  static BoundResult tooHard(std::string reason);
  Agreement replay(const Encoding &encoding, Assignment &model, bool noChoiceMatches = false);

  const Sides &sides;
  const CheckOptions &options;
  Tester &tester;
  Terms terms;
  Outside outside;
  Solver solver;
};

} // namespace assay::prover
