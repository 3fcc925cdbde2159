#pragma once

#include "harness/transform/Transform.h"

namespace assay {

/// Keeps a transform's work on one module from spoiling that on the next.
///
/// A pass may leave state in itself or in the context, as `transform-preload-library` does with its
/// scripts. A new context for each module costs many times what most passes do, so the transform
/// shares one at first. Now and then, a module that it refuses or leaves alone is tried again in a
/// new context. If that ends otherwise, each module gets a new context from then on. Failures need
/// no such care, since they are replayed in a new process.
TransformFactory stateless(TransformFactory factory);

} // namespace assay
