#pragma once

#include "harness/CaseResult.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Each function that was not proved, and the whole case if none of them has its verdict. Without
/// `input` they get no digest.
std::vector<Shortfall> findShortfalls(const CheckResult &check, mlir::ModuleOp input);

/// Of a case that does not parse. Comments and white space have no bearing on it.
Shortfall shortfallOfText(llvm::StringRef text);

} // namespace assay
