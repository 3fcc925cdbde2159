#pragma once

#include "harness/report/CheckReport.h"

namespace assay {

/// SARIF 2.1.0, with a result for each case that does not pass by itself and is not known. Paths
/// count from the current folder.
std::string toSarif(const CheckReport &report);

/// Whether `toSarif` wrote it.
bool isSarifOfAssay(llvm::StringRef text);

} // namespace assay
