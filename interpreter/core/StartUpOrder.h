#pragma once

#include "interpreter/core/Program.h"

#include <string>
#include <vector>

namespace assay::core {

/// Describes each violation of IREE's start-up order rules. Such a program still has a meaning.
std::vector<std::string> findStartUpOrderBreaches(const Program &program);

} // namespace assay::core
