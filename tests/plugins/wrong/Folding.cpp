#include "tests/plugins/wrong/WrongPasses.h"

namespace assay::wrong {

void addFoldingPasses() {}

} // namespace assay::wrong
