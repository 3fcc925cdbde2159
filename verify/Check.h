#pragma once

#include "verify/CheckOptions.h"
#include "verify/CheckResult.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace assay {

class Semantics;

/// The entry point of verify/. Decides whether `after` (the *output*) refines `before` (the
/// *input*), by differential testing, induction and bounded model checking. Both must verify and
/// share one context. Returns an error only if `before` does not define `options.function`.
llvm::Expected<CheckResult> checkRefinement(mlir::ModuleOp before, mlir::ModuleOp after,
                                            const Semantics &semantics,
                                            const CheckOptions &options);

/// The version of Z3, such as "4.8.12".
std::string solverVersion();

} // namespace assay
