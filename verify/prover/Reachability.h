#pragma once

#include "verify/coverage/ChangeCoverage.h"
#include "verify/prover/Smt.h"

#include <map>

namespace assay::prover {

/// Rules out probes that no run can hit, such as those in a dead branch, or the second iteration of
/// a loop that has only one. It over-approximates: it tracks only integers, and takes memory and
/// loop-carried values as unknown.
class Reachability {
public:
  Reachability(const Sides &sides, const CheckOptions &options)
      : sides(sides), options(options), solver(terms, solverOptionsOf(options)) {}

  /// Considers calls of `entries`, or start-up if there are none. Returns true when undecided.
  bool mayHit(llvm::ArrayRef<EntryId> entries, const Probe &probe);

  /// The condition under which each block is reached from one entry, or from start-up.
  struct Conditions {
    using Block = std::pair<core::FunctionId, core::BlockId>;

    llvm::DenseMap<Block, Term> entered;
    /// By loop head: the condition that the loop iterates twice.
    llvm::DenseMap<Block, Term> repeated;
    /// Constraints on the values that loops carry.
    Term assumptions = Term::True;
  };

private:
  bool mayHitFrom(std::optional<EntryId> entry, const Probe &probe);

  const Sides &sides;
  const CheckOptions &options;
  Terms terms;
  Solver solver;
  std::map<std::pair<Side, std::optional<EntryId>>, Conditions> roots;
  llvm::DenseMap<Term, bool> answers;
  Clock::duration spent = {};
};

} // namespace assay::prover
