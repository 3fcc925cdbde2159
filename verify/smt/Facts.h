#pragma once

#include "verify/smt/Terms.h"

namespace assay::prover {

/// A formula that always holds, about the divisions in `formula`. It gives back a little of what
/// is lost when they are left uninterpreted: enough to see through expansions and cancellations.
Term divisionAxioms(Terms &terms, Term formula);

/// A formula that always holds, about one costly operation. It is far cheaper than the operation's
/// circuit, but too dear to state for every operation.
Term lemmaAbout(Terms &terms, Term operation);

/// For a division by a constant, the quotient times the divisor. Once that is exact, the facts and
/// the lemma leave the division one result.
std::optional<Term> productBehind(Terms &terms, Term operation);

} // namespace assay::prover
