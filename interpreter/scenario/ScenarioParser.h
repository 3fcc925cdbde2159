#pragma once

#include "interpreter/scenario/Scenario.h"

#include "llvm/Support/Error.h"

namespace assay {

/// Reads a scenario such as "g:=9; set(1); get()". docs/running.md gives the syntax. The program
/// gives the types of external functions. A scenario serves both sides, so a reply or an extern
/// that this program lacks is skipped.
llvm::Expected<Scenario> parseScenario(llvm::StringRef text, const core::Program &program,
                                       const Interface &interface);

} // namespace assay
