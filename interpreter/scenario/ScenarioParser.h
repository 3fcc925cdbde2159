#pragma once

#include "interpreter/scenario/Interface.h"
#include "interpreter/scenario/Scenario.h"

#include "llvm/Support/Error.h"

namespace assay {

/// Reads a use such as "g:=9; set(1); get()". The program gives the types of external functions.
/// A witness is for both sides, so a reply or an extern that this one has no use for is skipped.
llvm::Expected<Scenario> parseScenario(llvm::StringRef text, const core::Program &program,
                                       const Interface &interface);

} // namespace assay
