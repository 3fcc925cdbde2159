// Ways to decide or test a formula by evaluating it, without a solver.
#pragma once

#include "support/Deadline.h"
#include "verify/smt/Circuit.h"
#include "verify/smt/Terms.h"

#include <deque>

namespace assay::smt {

/// Tries every value of the bits that the formula reads, if that takes at most `mostSteps` gate
/// evaluations. Undecided for a circuit that has an abstract gate, or one wider than 64 bits.
CircuitResult enumerate(const Circuit &circuit, uint64_t mostSteps, Deadline deadline);

/// Tries a fixed series of small and extreme values, on the circuits that `enumerate` can run.
CircuitResult sample(const Circuit &circuit, uint64_t mostSteps);

/// Random simulation: evaluates terms under a few fixed assignments, and caches the values. That
/// refutes most wrong claims in a fraction of the solver's time.
class SampleEvaluator {
public:
  explicit SampleEvaluator(const Terms &terms) : terms(terms) {}

  bool everHolds(Term formula);
  /// A hash that is equal for terms that agree in every sample.
  uint64_t digest(Term term);
  /// After the deadline a full cache is no longer refilled, so new terms get no samples.
  void setDeadline(Deadline end) { deadline = end; }

private:
  static constexpr unsigned count = 24;
  using Values = std::array<llvm::APInt, count>;

  /// Null for a term that is too large to cache.
  const Values *valuesOf(Term term);
  Values evaluate(Term term) const;

  const Terms &terms;
  llvm::DenseMap<Term, const Values *> known;
  std::deque<Values> storage;
  /// The size of one sample in `storage`.
  size_t words = 0;
  Deadline deadline = Deadline::max();
};

} // namespace assay::smt
