#pragma once

#include "harness/transform/Transform.h"

#include <string>

namespace assay {

/// Runs registered passes in this process, and verifies the IR after each. `text` is as
/// `addPasses` takes it. A crash or a hang takes the process along: see `IsolatedTransform`.
TransformFactory passPipeline(std::string text);

} // namespace assay
