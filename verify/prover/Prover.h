#pragma once

#include "verify/CheckOptions.h"
#include "verify/Scoreboard.h"
#include "verify/concrete/Tester.h"
#include "verify/prover/Encoding.h"

namespace assay::prover {

struct Proof {
  /// `wrong` means that the tester now holds a witness; the ruling has none.
  Ruling ruling;
  bool isVacuous = false;
  /// The ruling on a lone call does not carry over to sequences after all.
  bool needsSequences = false;
};

/// Settles with Z3 what concrete runs left open. It hands every model to the tester to replay.
class Prover {
public:
  Prover(const Sides &sides, const CheckOptions &options, Tester &tester)
      : sides(sides), options(options), tester(tester), outside(terms), solver(terms) {}

  Proof proveStartUp(Deadline deadline);
  /// For an entry that does not depend on history.
  Proof proveCall(EntryId entry, Deadline deadline);
  /// Never better than `bounded`, unless it is vacuous.
  Proof proveSequences(llvm::ArrayRef<EntryId> entries, Deadline deadline);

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
  struct Attempt {
    Proof proof;
    /// A higher bound might do better.
    bool isOpen = false;
    /// It showed nothing, so what a lower bound showed still stands.
    bool isTooHard = false;
  };

  Proof prove(const Scope &scope, Deadline deadline);
  Attempt attempt(const Scope &scope, Bound bound, Deadline deadline);
  /// These give a result if the attempt must stop: it found a witness, or cannot go on.
  std::optional<Attempt> findDifference(const Encoding &encoding, bool &variedStartUp,
                                        Deadline deadline);
  std::optional<Attempt> findUnsupported(const Encoding &encoding, Deadline deadline);
  std::optional<Attempt> findEndlessLoop(const Encoding &encoding, Deadline deadline);
  Attempt concludeFirstCall(const Scope &scope, const Encoding &encoding, Deadline deadline);
  static Attempt tooHard(std::string reason);
  Agreement replay(const Encoding &encoding, Assignment &model, bool noChoiceMatches = false);

  const Sides &sides;
  const CheckOptions &options;
  Tester &tester;
  Terms terms;
  Outside outside;
  Solver solver;
};

} // namespace assay::prover
