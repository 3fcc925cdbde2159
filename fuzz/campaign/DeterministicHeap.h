// Some passes, `canonicalize` among them, work in an order that depends on addresses. That order
// affects the feedback, so a seed repeats its campaign only if the addresses repeat too.
#pragma once

#include "harness/transform/Transform.h"

namespace assay {

/// Wraps a transform so that, while it runs, `malloc` serves small blocks from a private heap at a
/// fixed address. Only one thread of a process may use it. It has no effect under AddressSanitizer.
std::unique_ptr<Transform> withDeterministicAddresses(std::unique_ptr<Transform> transform);

} // namespace assay
