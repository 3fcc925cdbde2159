#pragma once

#include "interpreter/core/Primitive.h"

#include <optional>

namespace assay {

/// A fast path for `core::evaluate` that uses the host's floats. Gives nothing for unusual
/// operators and operands, and wherever the result would be a NaN.
std::optional<uint64_t> evaluateFloatQuickly(const core::Operator &op, uint64_t lhs, uint64_t rhs);

} // namespace assay
