#pragma once

#include "interpreter/scenario/Interface.h"
#include "interpreter/scenario/Trace.h"

#include "llvm/Support/raw_ostream.h"

namespace assay {

/// Prints a run for people: each call with its result, below it the external calls that it made,
/// and any shared object that then holds something new.
void printTranscript(llvm::raw_ostream &out, const Scenario &scenario, const Trace &trace,
                     const core::Program &program, const Interface &interface);

} // namespace assay
