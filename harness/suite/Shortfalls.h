#pragma once

#include "harness/CaseResult.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Lists each function that was not proved, and the whole case if no function accounts for its
/// verdict. The parts get no digest if `input` is null, and no fingerprint if `output` is.
std::vector<Shortfall> findShortfalls(const CheckResult &check, mlir::ModuleOp input,
                                      mlir::ModuleOp output);

} // namespace assay
