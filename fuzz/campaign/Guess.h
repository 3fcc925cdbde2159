#pragma once

#include "harness/CaseResult.h"

#include <string>

namespace assay {

/// A quick guess, before any reduction or blame, that failures with one cause tend to share, such
/// as "wrong: value at arith.index_cast". It does not depend on positions or values.
std::string guessSignature(const CaseResult &failure);

} // namespace assay
