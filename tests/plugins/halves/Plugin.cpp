#include "assay/Plugin.h"
#include "tests/plugins/halves/Halves.h"

#include "mlir/Tools/Plugins/PassPlugin.h"

assay::SemanticsPluginInfo assayGetSemanticsPluginInfo() {
  return {assay::semanticsPluginApiVersion, "Halves", halves::extendAssay};
}

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Halves", "1", halves::registerPasses};
}
