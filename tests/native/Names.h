// What the parts of a program are called in native code, where their own names could clash with
// libc's.
#pragma once

#include "interpreter/core/Instruction.h"

#include "llvm/ADT/StringExtras.h"

#include <string>

namespace assay::native {

constexpr llvm::StringLiteral startUpSymbol = "assay.start_up";
/// Takes an `i1`, and ends the run as undefined if that is false.
constexpr llvm::StringLiteral requireSymbol = "assay.require";

inline std::string functionSymbol(core::FunctionId id) { return "assay.f" + std::to_string(id); }
inline std::string globalSymbol(llvm::StringRef name) { return "assay.g." + llvm::toHex(name); }

} // namespace assay::native
