#pragma once

#include "fuzz/loop/Hooks.h"

namespace assay {

/// Hands this process over to libFuzzer, with its handling of crashes and time-outs switched off.
/// It writes no file. The same seed gives the same choices.
[[noreturn]] void runLibFuzzer(uint64_t seed, FuzzClient &client);

} // namespace assay
