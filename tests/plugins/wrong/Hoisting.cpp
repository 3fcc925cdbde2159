#include "tests/plugins/wrong/WrongPasses.h"

namespace assay::wrong {

void addHoistingPasses() {}

} // namespace assay::wrong
