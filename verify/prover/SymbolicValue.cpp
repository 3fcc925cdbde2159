#include "verify/prover/SymbolicValue.h"

namespace assay::prover {

SymbolicValue ite(Terms &terms, Term condition, SymbolicValue ifTrue, SymbolicValue ifFalse) {
  return {terms.ite(condition, ifTrue.bits, ifFalse.bits),
          terms.ite(condition, ifTrue.poison, ifFalse.poison)};
}

Term valueRefines(Terms &terms, core::ScalarType type, SymbolicValue input, SymbolicValue output) {
  const Term same = terms.lookAlike(type, input.bits, output.bits);
  if (input.poison == output.poison)
    return terms.either(input.poison, same);
  return terms.either(input.poison, terms.both(terms.negate(output.poison), same));
}

SymbolicValue overwriteValue(Terms &terms, core::ScalarType type, SymbolicValue old,
                             SymbolicValue written, Term isSpared) {
  written.poison = terms.either(written.poison, terms.both(old.poison, isSpared));
  if (type.isFloat())
    written.bits = terms.withNaN(type, written.bits, terms.ite(isSpared, old.bits, written.bits));
  return written;
}

} // namespace assay::prover
