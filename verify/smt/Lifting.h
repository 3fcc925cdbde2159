#pragma once

#include "verify/smt/Terms.h"

namespace assay::prover {

/// An equal formula in which `f(c ? a : b)` has become `c ? f(a) : f(b)` wherever it also has
/// `f(a)` or `f(b)`. That undoes the merging of blocks, which costs a solver a proof about `f` bit
/// by bit.
Term liftBranches(Terms &terms, Term formula);

} // namespace assay::prover
