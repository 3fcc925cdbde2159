// Values cross between the host and native code as arrays of 64-bit words, so that no C calling
// convention for odd widths, half floats, vectors or descriptors is involved. An aggregate is its
// members in order, and a scalar is its bits, zero-extended, with the low word first.
#pragma once

#include "llvm/ADT/Twine.h"

#include <cstdint>

namespace llvm {
class Function;
} // namespace llvm

namespace assay::native {

/// Adds `void name(words)`, which calls `callee` on the words and leaves its results in them.
/// Returns how many words that takes.
size_t addCallThunk(llvm::Function &callee, const llvm::Twine &name);

/// Gives the declaration `external` a body that calls `void hook(i64 number, words)` on its
/// arguments, and returns what the hook leaves in the words.
void defineByHook(llvm::Function &external, llvm::StringRef hook, uint64_t number);

} // namespace assay::native
