// What the `LLVMFuzzerInitialize` of a fuzz target calls. Each takes the arguments that start with
// two dashes, which libFuzzer leaves alone, and exits with status 2 if one is bad.
#pragma once

#include "assay/Extensions.h"

namespace assay {

/// --passes replaces `passes`.
int startPipelineFuzzer(int *argc, char ***argv, const char *passes, Extensions extensions = {});
int startRandomOrderFuzzer(int *argc, char ***argv, const char *passes, Extensions extensions = {});
/// --dialects replaces `dialects`.
int startSyntaxFuzzer(int *argc, char ***argv, const char *dialects, Extensions extensions = {});
int startProverFuzzer(int *argc, char ***argv, const char *dialects, Extensions extensions = {});

} // namespace assay
