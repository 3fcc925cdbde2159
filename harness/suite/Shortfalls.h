#pragma once

#include "harness/CaseResult.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Each function that was not proved, and the whole case if none of them accounts for its verdict.
/// Without `input` they get no digest, and without `output` no fingerprint.
std::vector<Shortfall> findShortfalls(const CheckResult &check, mlir::ModuleOp input,
                                      mlir::ModuleOp output);

} // namespace assay
