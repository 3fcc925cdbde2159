#pragma once

#include "assay/Assay.h"

#include "mlir/Pass/PassInstrumentation.h"

namespace assay {

/// An instrumentation that checks each pass of a pipeline as it runs. `listener` gets a result,
/// named after the pass, for each one that changes the IR. Passes that are nested on the ops of the
/// module are checked on the whole module, once they have run on all those ops.
///
///     manager.addInstrumentation(assay::checkEachPass({}, [](const assay::CaseResult &result) {
///       assay::printCase(llvm::errs(), result);
///     }));
std::unique_ptr<mlir::PassInstrumentation>
checkEachPass(const Checker &checker, std::function<void(const CaseResult &)> listener);

} // namespace assay
