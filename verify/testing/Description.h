#pragma once

#include "verify/CheckResult.h"
#include "verify/Sides.h"
#include "verify/testing/Comparison.h"

namespace assay {

Witness describeDifference(const Sides &sides, const Scenario &scenario, const Trace &input,
                           const Trace &output, const Difference &difference);

/// Cuts a long call or value short at a comma, for a headline.
std::string abbreviate(std::string text);

} // namespace assay
