#include "passes/Passes.h"

#include "mlir/Pass/PassRegistry.h"

namespace assay {

#define GEN_PASS_REGISTRATION
#include "passes/Passes.h.inc"

void registerPasses() { registerAssayPasses(); }

} // namespace assay
