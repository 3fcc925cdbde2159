#pragma once

#include "verify/smt/Terms.h"

namespace assay::prover {

struct SymbolicValue {
  Term bits = Term::False;
  Term poison = Term::False;

  bool operator==(const SymbolicValue &) const = default;
};

using SymbolicValues = llvm::SmallVector<SymbolicValue, 4>;

/// An object's or an array's number, a handle or a count.
inline Term reference(Terms &terms, uint32_t number) {
  return terms.number(core::ScalarType::reference().width(), number);
}

SymbolicValue ite(Terms &terms, Term condition, SymbolicValue ifTrue, SymbolicValue ifFalse);

/// For scalars, as the outside sees them.
Term valueRefines(Terms &terms, core::ScalarType type, SymbolicValue input, SymbolicValue output);

/// What a scalar that the outside may write holds afterwards. The sides agree on it by then, so to
/// leave it alone is to write what it holds, and writing gives both sides the very same term. Only
/// poison and a NaN's bits can be left behind, where it is spared.
SymbolicValue overwriteValue(Terms &terms, core::ScalarType type, SymbolicValue old,
                             SymbolicValue written, Term isSpared);

} // namespace assay::prover
