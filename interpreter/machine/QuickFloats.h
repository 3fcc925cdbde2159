#pragma once

#include "interpreter/core/Primitive.h"

#include <optional>

namespace assay {

/// What `core::evaluate` gives, many times faster, for the usual operators and operands. The result
/// is never a NaN.
std::optional<uint64_t> evaluateFloatQuickly(const core::Operator &op, uint64_t lhs, uint64_t rhs);

} // namespace assay
