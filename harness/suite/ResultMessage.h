// A result as bytes, between two copies of one program.
#pragma once

#include "harness/CaseResult.h"

namespace assay {

std::string encodeResult(CaseResult result);
CaseResult decodeResult(llvm::StringRef message);

} // namespace assay
