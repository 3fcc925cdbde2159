#include "tests/plugins/wrong/WrongPasses.h"

namespace assay::wrong {

void addSinkingPasses() {}

} // namespace assay::wrong
