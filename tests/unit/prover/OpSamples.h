// Small modules that between them hold every primitive that has an exact answer, and every op of
// the scalar dialects under each of its flags.
#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace assay {

std::vector<std::string> integerSamples(llvm::StringRef type);
std::vector<std::string> indexSamples();
std::vector<std::string> floatSamples(llvm::StringRef type);
std::vector<std::string> conversionSamples();
std::vector<std::string> programSamples();

} // namespace assay
