// Digests of IR, by which a baseline recognises a function and its failure. Comments, locations and
// the names of values do not affect them.
#pragma once

#include "harness/CaseResult.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

std::string digestOf(llvm::StringRef bytes);

/// A digest for text that does not parse.
std::string digestOfTokens(llvm::StringRef text);

/// Lists each function that was not proved, and the whole case if no function accounts for its
/// verdict. The parts get no digest if `input` is null, and no fingerprint if `output` is.
std::vector<UnprovedPart> findUnprovedParts(const CheckResult &check, mlir::ModuleOp input,
                                            mlir::ModuleOp output);

} // namespace assay
