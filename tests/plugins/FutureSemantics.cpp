// A semantics plugin that claims the next version of the API.

#include "assay/Plugin.h"

assay::SemanticsPluginInfo assayGetSemanticsPluginInfo() {
  return {assay::semanticsPluginApiVersion + 1, "FutureSemantics",
          [](assay::Extensions &) { llvm::reportFatalInternalError("it must not be called"); }};
}
