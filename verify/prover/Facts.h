#pragma once

#include "verify/prover/Terms.h"

namespace assay::prover {

/// A formula that always holds, about the divisions in `formula`. It gives back a little of what
/// is lost when they are left uninterpreted: enough to see through expansions and cancellations.
Term factsAbout(Terms &terms, Term formula);

} // namespace assay::prover
