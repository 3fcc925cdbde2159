// Loops that end.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// A trip count for a new loop that fits the budget, given the loops around it. Needs `canLoop`.
unsigned drawTripCount(Draft &draft);

/// Bounds any loop, `cf` cycle or recursion with a counter that the cycle carries: each iteration
/// needs the counter to be above zero, and decrements it. While a `TripCounter` lives, the budget
/// counts new ops as repeated.
class Countdown {
public:
  /// Emits the counter's initial value at the insertion point. Needs `canLoop`.
  explicit Countdown(Draft &draft);
  ~Countdown() { draft.budget.repeats = outerRepeats; }
  Countdown(const Countdown &) = delete;
  Countdown &operator=(const Countdown &) = delete;

  mlir::Value start() const { return first; }
  /// Adds a counter to the arguments of the current block.
  mlir::Value addArgument() const;
  /// An `i1` that is false once `counter` has run out, and maybe sooner.
  mlir::Value mayContinue(mlir::Value counter) const;
  mlir::Value next(mlir::Value counter) const;

private:
  /// Without a dialect to count in, the counter is an `i1` that is true in the first iteration.
  bool isFlag() const { return first.getType().isInteger(1); }

  Draft &draft;
  unsigned outerRepeats;
  mlir::Value first;
  unsigned trips = 1;
};

} // namespace assay::generate
