#pragma once

#include "interpreter/core/Program.h"

#include "llvm/Support/Error.h"

namespace assay::core {

/// Checks what the interpreter and the prover take for granted: each block ends in its only
/// terminator, each field names something that exists, registers have the types that Opcodes.def
/// demands, each is assigned before it is read, and no constant is written. An error is a fault in
/// the semantics of the op that it names.
llvm::Error verifyProgram(const Program &program);

/// Prints the complaint about a faulty rule, and ends the process with status 2.
[[noreturn]] void rejectSemantics(llvm::StringRef complaint);

} // namespace assay::core
