// Makes any cycle end, whatever its shape: a counter goes round with it, and every turn needs the
// counter to be above zero and takes one off.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// How often a new loop may go round, given the loops around it. Needs `canLoop`.
unsigned drawTripCount(Draft &draft);

/// The budget counts what is made during its lifetime as repeated.
class Countdown {
public:
  /// Emits the first value at the current place. Needs `canLoop`.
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
  /// Without a dialect to count in, the counter is an `i1` that says "first turn".
  bool isFlag() const { return first.getType().isInteger(1); }

  Draft &draft;
  unsigned outerRepeats;
  mlir::Value first;
  unsigned trips = 1;
};

} // namespace assay::generate
