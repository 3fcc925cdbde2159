#pragma once

#include "verify/induction/Snapshot.h"

#include <variant>

namespace assay::prover {

/// A bound on an integer of the input at a cut. Passes that know ranges rely on such.
struct RangeFact {
  enum class Relation : uint8_t { Below, AtMost, AtLeast, Above, SameLowBits };
  /// What the subject holds in the cut's base.
  struct Initial {
    bool operator==(const Initial &) const = default;
  };

  StateVariable subject;
  Relation relation = Relation::AtMost;
  std::variant<Initial, StateVariable, llvm::APInt> bound;
  bool isSigned = false;
  unsigned lowBits = 0;

  /// These two see only what is plain, and serve to keep reports short.
  bool implies(const RangeFact &other) const;
  bool isTrivial() const;

  /// For the bits of the subject and the bound.
  bool relates(const llvm::APInt &value, const llvm::APInt &limit) const;
  Term relates(Terms &terms, Term value, Term limit) const;
  /// It says nothing of poison, or of a place that does not exist.
  Term holds(Terms &terms, const Snapshot &state, const Snapshot &base) const;
};

} // namespace assay::prover
