#pragma once

#include "harness/transform/Transform.h"

#include <string>

namespace mlir {
class OpPassManager;
} // namespace mlir

namespace assay {

/// A transform that runs registered passes in this process, and verifies the IR after each. `text`
/// is as `addPasses` takes it. A crash or a hang takes the process down, unless the transform is
/// wrapped in an `IsolatedTransform`.
TransformFactory passPipeline(std::string text);
/// Like `passPipeline`, with the passes that `build` adds to a manager of `builtin.module`.
TransformFactory builtPipeline(std::function<void(mlir::OpPassManager &)> build);

} // namespace assay
