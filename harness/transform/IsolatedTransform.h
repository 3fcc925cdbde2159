#pragma once

#include "harness/input/Contexts.h"
#include "harness/transform/PackedResult.h"
#include "support/Subprocess.h"

namespace assay {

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
  PackedResult askWorker(llvm::StringRef input);
  PackedResult loseWorker(TransformStatus status);

  TransformFactory factory;
  const ContextFactory &contexts;
  ProcessLimits limits;
  std::unique_ptr<Subprocess> worker;
};

} // namespace assay
