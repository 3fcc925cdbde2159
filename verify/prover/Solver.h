#pragma once

#include "verify/CheckOptions.h"
#include "verify/prover/Terms.h"

#include "llvm/ADT/DenseSet.h"

#include <chrono>
#include <memory>

namespace assay::prover {

using Clock = std::chrono::steady_clock;
using Deadline = Clock::time_point;

struct Answer {
  enum class Kind : uint8_t { Unsatisfiable, Satisfiable, Undecided };

  Kind kind = Kind::Undecided;
  /// If satisfiable. The formula has been evaluated under it, so it does not rest on the solver.
  std::optional<Assignment> model = std::nullopt;
  /// If undecided.
  std::string reason = {};
};

/// Decides formulas with Z3, which it starts only when one needs it.
class Solver {
public:
  explicit Solver(Terms &terms, const CheckOptions &options = {});
  ~Solver();

  Answer solve(Term formula, Deadline deadline);
  /// Whether the formula is shown to be unsatisfiable. It spends no time on hunting for a model.
  bool refutes(Term formula, Deadline deadline);

private:
  class Z3Session;

  Terms &terms;
  std::unique_ptr<Z3Session> z3;
  llvm::DenseSet<Term> refuted;
};

std::string z3Version();

} // namespace assay::prover
