#pragma once

#include "harness/report/CheckReport.h"

namespace assay {

/// SARIF 2.1.0, with a result for each case that neither passes nor is known. Paths are relative to
/// the current folder.
std::string toSarif(const CheckReport &report);

/// Whether `toSarif` wrote this text.
bool isSarifOfAssay(llvm::StringRef text);

} // namespace assay
