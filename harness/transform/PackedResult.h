#pragma once

#include "harness/transform/Transform.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay {

/// A `TransformResult` with its module as bytecode, so that it belongs to no context.
struct PackedResult {
  /// Builds the transform in `context`, and applies it to a module in bytecode.
  static PackedResult of(const TransformFactory &factory, llvm::StringRef input,
                         mlir::MLIRContext &context);

  TransformStatus status;
  /// The module as bytecode if it is `Done`, and otherwise the reason.
  std::string payload;
  std::string detail = {};
};

/// Hands `input` as bytecode to `transform`, which works in another context or process, and reads
/// the result back into the context of `input`.
TransformResult applyElsewhere(mlir::ModuleOp input,
                               llvm::function_ref<PackedResult(llvm::StringRef)> transform);

} // namespace assay
