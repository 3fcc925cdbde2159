// The vm dialect alone, for code that only registers it.
#pragma once

#include "mlir/IR/Dialect.h"

#include "dialect/vm/VMDialect.h.inc"
