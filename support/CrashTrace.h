#pragma once

namespace assay {

/// From now on a fatal signal, a stack overflow included, prints the top of the stack to standard
/// error before it ends the process. LLVM's handler prints every frame, runs a symbolizer that
/// takes seconds, and lets the process go on after `raise`.
void printStackOnCrash();

} // namespace assay
