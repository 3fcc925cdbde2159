// The util dialect alone, for code that only registers it.
#pragma once

#include "mlir/IR/Dialect.h"

#include "dialect/UtilDialect.h.inc"
