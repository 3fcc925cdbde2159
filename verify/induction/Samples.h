#pragma once

#include "support/Deadline.h"
#include "verify/smt/Terms.h"

#include <deque>

namespace assay::prover {

/// Evaluates terms under a few fixed assignments. That refutes most wrong guesses at a fraction of
/// what the solver takes.
class SampleEvaluator {
public:
  explicit SampleEvaluator(const Terms &terms) : terms(terms) {}

  bool everHolds(Term formula);
  /// The same for terms that agree in every sample.
  uint64_t digest(Term term);
  /// After it, samples say nothing of terms that they have not met. A huge one takes long.
  void setDeadline(Deadline end) { deadline = end; }

private:
  static constexpr unsigned count = 24;
  using Values = std::array<llvm::APInt, count>;

  /// Null for a term that is too large to keep them for.
  const Values *valuesOf(Term term);
  Values evaluate(Term term) const;

  const Terms &terms;
  llvm::DenseMap<Term, const Values *> known;
  std::deque<Values> storage;
  /// Of one sample in `storage`.
  size_t words = 0;
  Deadline deadline = Deadline::max();
};

} // namespace assay::prover
