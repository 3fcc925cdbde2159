#pragma once

#include "harness/report/CheckReport.h"

namespace assay {

/// JUnit XML, with a test suite for each file. A case that is undecided or known counts as skipped,
/// and one that did not run as an error.
std::string toJunit(const CheckReport &report);

/// Whether `toJunit` wrote this text.
bool isJunitOfAssay(llvm::StringRef text);

} // namespace assay
