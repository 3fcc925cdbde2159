#pragma once

#include "verify/driver/ProofState.h"

namespace assay {

/// One way of settling goals. It takes those that the strategies before it have left open.
struct Strategy {
  /// Whose time it spends.
  enum class Cost : uint8_t {
    /// It is limited by fuel, and leaves the solver's time alone.
    Runs,
    /// It gets an equal share of the time that is left, with each later one that has work.
    Share,
    /// It mostly ends at once, and may take all that is left.
    Rest,
  };

  Cost cost;
  bool (*hasWork)(const ProofState &);
  void (*run)(ProofState &, Deadline until);
};

// In Testing.cpp.
/// Samples short uses.
extern const Strategy quickRuns;
/// Samples with the full fuel, at telling sizes, and in long sequences.
extern const Strategy thoroughRuns;

// In Inductive.cpp: the plainest tactic, the others, and those again that lacked time.
extern const Strategy firstInduction;
extern const Strategy otherInductions;
extern const Strategy retriedInductions;

// In Bounded.cpp: exhaustion and unrolling.
extern const Strategy boundedStartUp;
extern const Strategy boundedCalls;
extern const Strategy boundedSequences;

// In Emptiness.cpp.
/// Finds the proofs that say nothing of some changed code.
extern const Strategy vacuityAudit;
/// Whether runs got to changed code of the goal only to be undefined, or to show poison.
bool hasSuspects(ProofState &state, const Goal &goal);

} // namespace assay
