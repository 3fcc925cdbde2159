// Gives a stock mlir-opt the assay-* passes and the util and vm dialects.

#include "dialect/UtilDialect.h"
#include "dialect/vm/VMDialect.h"
#include "passes/Passes.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Assay", ASSAY_VERSION, assay::registerPasses};
}

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Assay", ASSAY_VERSION, [](mlir::DialectRegistry *registry) {
            registry->insert<assay::util::UtilDialect, assay::vm::VMDialect>();
          }};
}
