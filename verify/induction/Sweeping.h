#pragma once

#include "verify/induction/Samples.h"
#include "verify/smt/Solver.h"

namespace assay::prover {

/// An equal formula in which terms that are shown to be equal have become one. It works from the
/// leaves up, so each question is about just one rewrite, and what rests on that cancels out.
Term sweep(Terms &terms, SampleEvaluator &samples, Solver &solver, Term formula, Deadline deadline);

} // namespace assay::prover
