// Cuts and invariants in words.
#pragma once

#include "verify/induction/Hypothesis.h"

namespace assay::prover {

/// Such as "the input's loop in @f at 3:5".
std::string nameCut(const Invariant &invariant, const InductionContext &context);

/// A line for each cut that was reached.
std::vector<std::string> explain(const CutPoints &cutPoints, const InductionContext &context);

} // namespace assay::prover
