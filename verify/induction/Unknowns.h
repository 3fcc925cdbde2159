#pragma once

#include "interpreter/core/Layout.h"
#include "verify/induction/Invariant.h"

namespace assay::prover {

/// The variables of an induction. They go by name, so that running the same code under the same
/// guesses gives the same terms, and no question is put to the solver twice.
class HavocVariables {
public:
  HavocVariables(Terms &terms, ArrayStore &arrays)
      : terms(terms), arrays(arrays), position(terms.variable(core::positionType.width())) {}

  /// Puts any values that the invariant allows in a state, which holds the base. `visit` tells
  /// apart the times that a step passes the cut.
  void assume(const Invariant &invariant, State &state, Memory &memory, uint32_t step,
              Counter visit, llvm::ArrayRef<SymbolicValue> arguments = {});

  Term choice(uint32_t step, uint32_t number, unsigned width) {
    return named({Role::Choice, step, number, {}, {}}, width);
  }
  /// An inexact result is some function of the exact one.
  Term approximation(uint32_t licence, Term exact);
  /// What is shown of this element of an array is shown of all.
  SymbolicValue anyElement(Term array, core::ScalarType element) {
    return arrays.read(array, position, element);
  }

private:
  enum class Role : uint8_t {
    Bits,
    Poison,
    Rounds,
    Choice,
    // From here on they are tables.
    Elements,
    ElementPoison,
    Approximation
  };
  struct Name {
    Role role;
    uint32_t step;
    uint32_t number;
    uint32_t invariant;
    StateVariable var;

    auto operator<=>(const Name &) const = default;
  };

  Term named(const Name &name, unsigned width);
  /// The same on both sides of a meeting.
  Term roundsSoFar(const Invariant &invariant, core::ScalarType type, uint32_t step, Counter visit);
  SymbolicValue anyValue(const Invariant &invariant, StateVariable var, ObjectId objectCount,
                         uint32_t step, Counter visit);

  Terms &terms;
  ArrayStore &arrays;
  Term position;
  std::map<std::pair<Name, unsigned>, Term> variables;
};

} // namespace assay::prover
