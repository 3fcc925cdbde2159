#pragma once

#include "harness/report/CheckReport.h"

namespace assay {

/// A suite for each file. A case that is undecided or known counts as skipped.
std::string toJunit(const CheckReport &report);

} // namespace assay
