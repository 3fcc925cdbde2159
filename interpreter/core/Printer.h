#pragma once

#include "interpreter/core/Program.h"

#include "llvm/Support/raw_ostream.h"

namespace assay::core {

/// Prints the globals and functions for people to read. Nothing parses this text.
void printProgram(llvm::raw_ostream &out, const Program &program);

/// One line without a line break, such as `%4 = Add %1, 7 : i32`.
std::string printInstruction(const Program &program, const Function &function,
                             const Instruction &instruction);

} // namespace assay::core
