#include "tests/plugins/wrong/WrongPasses.h"

namespace assay::wrong {

void addGlobalsPasses() {}

} // namespace assay::wrong
