#pragma once

#include "harness/input/Contexts.h"
#include "harness/transform/Transform.h"
#include "support/Subprocess.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay {

/// A `TransformResult` with its module as bytecode, so that it belongs to no context.
struct SerializedResult {
  /// Builds the transform in `context`, and applies it to a module in bytecode.
  static SerializedResult of(const TransformFactory &factory, llvm::StringRef input,
                             mlir::MLIRContext &context);

  TransformStatus status;
  std::string reason = {};
  std::string detail = {};
  TransformFault fault = {};
  std::string bytecode = {};
};

/// Hands `input` as bytecode to `transform`, which works in another context or process, and reads
/// the result back into the context of `input`.
TransformResult applyViaBytecode(mlir::ModuleOp input,
                                 llvm::function_ref<SerializedResult(llvm::StringRef)> transform);

/// Runs another transform in a long-lived worker process, which is replaced after a crash or a
/// hang. Accepts modules of any context. The worker gives each module a new context, so no result
/// depends on earlier modules.
class IsolatedTransform : public Transform {
public:
  /// Fails if `factory` does. `contexts` must outlive the result.
  static llvm::Expected<std::unique_ptr<Transform>>
  create(TransformFactory factory, const ContextFactory &contexts, const ProcessLimits &limits);

  IsolatedTransform(TransformFactory factory, const ContextFactory &contexts,
                    const ProcessLimits &limits)
      : factory(std::move(factory)), contexts(contexts), limits(limits) {}

  TransformResult apply(mlir::ModuleOp input) override;

private:
  llvm::Error startWorker();
  SerializedResult askWorker(llvm::StringRef input);
  SerializedResult discardWorker(TransformStatus status);

  TransformFactory factory;
  const ContextFactory &contexts;
  ProcessLimits limits;
  std::unique_ptr<Subprocess> worker;
};

} // namespace assay
