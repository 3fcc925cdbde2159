// The functions that a fuzz target's `LLVMFuzzerInitialize` calls. Each parses the arguments that
// start with two dashes, which libFuzzer ignores, and exits with status 2 if one is bad.
#pragma once

#include "assay/Extensions.h"

namespace assay {

/// `passes` is the default for --passes.
int startPipelineFuzzer(int *argc, char ***argv, const char *passes, Extensions extensions = {});
int startRandomOrderFuzzer(int *argc, char ***argv, const char *passes, Extensions extensions = {});
/// `dialects` is the default for --dialects.
int startSyntaxFuzzer(int *argc, char ***argv, const char *dialects, Extensions extensions = {});
int startProverFuzzer(int *argc, char ***argv, const char *dialects, Extensions extensions = {});

} // namespace assay
