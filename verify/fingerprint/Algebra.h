// The fingerprint of an operation, from those of its operands. Terms that are equal by the laws in
// force get equal fingerprints, and others do so only by a chance of about 2^-59 for each
// operation.
#pragma once

#include "interpreter/core/Instruction.h"
#include "interpreter/core/Word.h"

#include "llvm/ADT/DenseMap.h"

namespace assay::fingerprints {

/// A scalar operand, symbolic or not.
struct Operand {
  const core::Word *words;
  core::ScalarType type;
};

/// Integer operations, minima and maxima always commute and associate. These are the other laws.
struct Laws {
  /// Float arithmetic obeys the laws of a ring.
  bool floatsAreReal = false;
  /// Real terms may cancel. Otherwise -1 and a factor of 0 are symbols, so that a result keeps
  /// every operand that could make it poison.
  bool cancels = true;
  /// Adding 0.0 changes no regrouped sum.
  bool ignoresZeroSigns = false;
  /// All NaNs are one, so a minimum or a maximum with its neutral element is the other operand.
  bool ignoresNaNBits = false;
};

class Algebra {
public:
  explicit Algebra(const Laws &laws) : laws(laws) {}

  uint64_t identify(Operand operand) {
    return operand.words->isSymbolic() && !hasAny(operand.words->taint, core::Taint::Poison)
               ? operand.words->bits
               : identifyKnown(operand);
  }
  /// For an operation that obeys no law.
  static uint64_t combine(uint64_t operation, uint64_t first, uint64_t second, uint64_t third = 0);

  /// With `regroups`, a sum or a product of floats associates too, and is then marked as rounded in
  /// an open way.
  uint64_t apply(const core::Operator &op, Operand lhs, Operand rhs, bool regroups);
  uint64_t multiplyAdd(const core::Operator &op, Operand lhs, Operand rhs, Operand addend,
                       bool regroups);
  static bool isRegrouped(uint64_t fingerprint);

  const Laws laws;
  /// Some real operation so far may have cancelled a term.
  bool mayHaveCancelled = false;

private:
  bool isNeutral(core::Primitive primitive, Operand operand) const;
  uint64_t negated(uint64_t real);
  uint64_t factorOf(Operand operand);
  uint64_t identifyKnown(Operand operand);
  uint64_t realOf(Operand operand);
  std::optional<uint64_t> applyToReals(const core::Operator &op, Operand lhs, Operand rhs);

  /// By the bits of a double.
  llvm::DenseMap<uint64_t, uint64_t> reals;
};

} // namespace assay::fingerprints
