// The functions that a fuzz target's `LLVMFuzzerInitialize` calls. Each parses the arguments that
// start with two dashes, which libFuzzer ignores, and exits with status 2 if one is bad.
#pragma once

#include "assay/Extensions.h"

#include "llvm/ADT/ArrayRef.h"

namespace assay {

/// Flags that a target always gets, such as "--assume=distinct-arguments".
using BuiltInFlags = llvm::ArrayRef<const char *>;

/// `passes` is the default for --passes.
int startPipelineFuzzer(int *argc, char ***argv, const char *passes, Extensions extensions = {},
                        BuiltInFlags flags = {});
int startRandomOrderFuzzer(int *argc, char ***argv, const char *passes, Extensions extensions = {},
                           BuiltInFlags flags = {});
/// `dialects` is the default for --dialects.
int startSyntaxFuzzer(int *argc, char ***argv, const char *dialects, Extensions extensions = {},
                      BuiltInFlags flags = {});
int startProverFuzzer(int *argc, char ***argv, const char *dialects, Extensions extensions = {},
                      BuiltInFlags flags = {});

} // namespace assay
