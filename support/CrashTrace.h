#pragma once

namespace assay {

/// Installs handlers that print the top of the stack to standard error when a fatal signal, even a
/// stack overflow, ends the process. LLVM's handler would print every frame, run a symbolizer that
/// takes seconds, and let the process go on after `raise`.
void printStackOnCrash();

} // namespace assay
