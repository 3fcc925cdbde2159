#include "support/ProcessLimits.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {

std::string ProcessLimits::describeTime() const {
  return llvm::formatv("the transform ran past its limit of {0} s (--transform-time)",
                       llvm::format("%g", std::chrono::duration<double>(time).count()));
}

std::string ProcessLimits::describeMemory() const {
  return llvm::formatv("the transform ran past its limit of {0} MiB (--transform-memory)",
                       memoryBytes >> 20);
}

} // namespace assay
