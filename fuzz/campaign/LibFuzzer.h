#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace assay {

/// Tests one input, and sets a counter for each feature that it showed. libFuzzer keeps and mutates
/// the inputs that show a new one.
using FuzzTarget = llvm::function_ref<void(llvm::ArrayRef<uint8_t> input,
                                           llvm::MutableArrayRef<uint8_t> counters)>;

/// Hands this process over to libFuzzer, with its handling of crashes and time-outs switched off.
/// It writes only in `corpusFolder`, which may be empty. The same seed gives the same inputs.
[[noreturn]] void runLibFuzzer(uint64_t seed, llvm::StringRef corpusFolder, FuzzTarget target);

} // namespace assay
