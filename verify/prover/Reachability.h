#pragma once

#include "verify/coverage/Probe.h"
#include "verify/smt/Solver.h"

#include <map>

namespace assay::prover {

/// Rules out changed code that no run can get to, such as a dead branch or a second round of a loop
/// that has only one. It follows integers alone, and takes memory and what loops carry as unknown.
class Reachability {
public:
  Reachability(const Sides &sides, const CheckOptions &options)
      : sides(sides), options(options), solver(terms, options) {}

  /// For calls of these entries, or for start-up if there are none. True when in doubt.
  bool mayHit(llvm::ArrayRef<EntryId> entries, const Probe &probe);

  /// What one root can get to.
  struct Conditions {
    using Block = std::pair<core::FunctionId, core::BlockId>;

    llvm::DenseMap<Block, Term> entered;
    /// By a loop's head: that it goes round twice.
    llvm::DenseMap<Block, Term> repeated;
    /// What holds of the unknowns.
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
