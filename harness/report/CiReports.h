// The formats in which CI services read the results of `assay check`.
#pragma once

#include "harness/report/CheckReport.h"

namespace assay {

/// JUnit XML, with a test suite for each file. A case that is undecided or known counts as skipped,
/// a `conditional` one as a failure, and one that did not run as an error.
std::string toJunit(const CheckReport &report);

/// Whether `toJunit` wrote this text.
bool isJunitOfAssay(llvm::StringRef text);

/// SARIF 2.1.0, with a result for each case that neither passes nor is known. Paths are relative to
/// the current folder.
std::string toSarif(const CheckReport &report);

/// Whether `toSarif` wrote this text.
bool isSarifOfAssay(llvm::StringRef text);

} // namespace assay
