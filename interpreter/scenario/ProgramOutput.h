#pragma once

#include "interpreter/scenario/Trace.h"

namespace assay {

/// Writes what a native run would: the text of each print, and then the results of the last call as
/// `mlir-runner` shows them.
void printProgramOutput(llvm::raw_ostream &out, const Trace &trace);

} // namespace assay
