// Some passes, `canonicalize` among them, work in an order that rests on addresses. That order is
// feedback, so a seed repeats its campaign only if the addresses repeat too.
#pragma once

#include "harness/transform/Transform.h"

namespace assay {

/// While the result runs, `malloc` takes small blocks from a heap at a fixed place, which nothing
/// else uses. For one thread of a process. Under AddressSanitizer it changes nothing.
std::unique_ptr<Transform> withSteadyAddresses(std::unique_ptr<Transform> transform);

} // namespace assay
