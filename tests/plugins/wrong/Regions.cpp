#include "tests/plugins/wrong/WrongPasses.h"

namespace assay::wrong {

void addRegionsPasses() {}

} // namespace assay::wrong
