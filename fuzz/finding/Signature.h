#pragma once

#include "verify/CheckResult.h"

#include <string>

namespace assay {

/// A short text that failures with one cause tend to share, such as
/// "wrong: more poison at arith.addi". It does not depend on locations or values.
std::string signatureOf(const CheckResult &failure);

} // namespace assay
