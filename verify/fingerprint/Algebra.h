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

class Algebra {
public:
  /// Integer operations, minima and maxima always commute and associate. With `floatsAreReal`,
  /// float arithmetic also obeys all the laws of a ring.
  explicit Algebra(bool floatsAreReal) : floatsAreReal(floatsAreReal) {}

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

  const bool floatsAreReal;

private:
  uint64_t identifyKnown(Operand operand);
  uint64_t realOf(Operand operand);
  std::optional<uint64_t> applyToReals(const core::Operator &op, Operand lhs, Operand rhs);

  /// By the bits of a double.
  llvm::DenseMap<uint64_t, uint64_t> reals;
};

} // namespace assay::fingerprints
