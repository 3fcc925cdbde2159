#pragma once

#include "verify/CheckOptions.h"
#include "verify/CheckResult.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace assay {

class Semantics;

/// Decides whether `after` refines `before`. Both must verify and share one context.
/// Fails only if `options.function` is not a function of `before`.
llvm::Expected<CheckResult> checkRefinement(mlir::ModuleOp before, mlir::ModuleOp after,
                                            const Semantics &semantics,
                                            const CheckOptions &options);

/// The version of Z3, such as "4.8.12".
std::string solverVersion();

} // namespace assay
