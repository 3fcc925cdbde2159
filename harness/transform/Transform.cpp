#include "harness/transform/Transform.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

std::string TransformLimits::describeTime() const {
  return llvm::formatv("the transform ran past its limit of {0} s (--transform-time)",
                       llvm::format("%g", std::chrono::duration<double>(time).count()));
}

std::string TransformLimits::describeMemory() const {
  return llvm::formatv("the transform ran past its limit of {0} MiB (--transform-memory)",
                       memoryBytes >> 20);
}

} // namespace assay
