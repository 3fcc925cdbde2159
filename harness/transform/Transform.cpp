#include "harness/transform/Transform.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

std::string describeTimeLimit(const ProcessLimits &limits) {
  return llvm::formatv("the transform ran past its limit of {0} s (--transform-time)",
                       llvm::format("%g", std::chrono::duration<double>(limits.time).count()));
}

std::string describeMemoryLimit(const ProcessLimits &limits) {
  return llvm::formatv("the transform ran past its limit of {0} MiB (--transform-memory)",
                       limits.memoryBytes >> 20);
}

TransformFactory wrapTransforms(TransformFactory factory, TransformWrapper wrap) {
  return [factory = std::move(factory), wrap = std::move(wrap)](
             mlir::MLIRContext &context) -> llvm::Expected<std::unique_ptr<Transform>> {
    llvm::Expected<std::unique_ptr<Transform>> transform = factory(context);
    if (!transform)
      return transform;
    return wrap(std::move(*transform));
  };
}

TransformResult TransformResult::crashed(std::optional<WaitStatus> death,
                                         const ProcessLimits &limits, std::string output) {
  return {TransformStatus::Crash,
          nullptr,
          death ? "the transform " + death->describe() : describeMemoryLimit(limits),
          std::move(output),
          {.death = death}};
}

} // namespace assay
