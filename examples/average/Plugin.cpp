#include "assay/Plugin.h"

#include "Average.h"

assay::SemanticsPluginInfo assayGetSemanticsPluginInfo() {
  return {assay::semanticsPluginApiVersion, "Average", average::extendAssay};
}
