#pragma once

#include "harness/Validator.h"

namespace assay {

/// The signature of an `llvm.func` does not say which of its arguments make up a memref. This
/// remembers the functions from before they were lowered, so that the steps which follow are
/// compared for the callers that those had.
class SourceSignatures {
public:
  /// Call for each step, in order.
  llvm::Expected<CaseResult> compare(const Validator &validator, std::string name,
                                     mlir::ModuleOp before, mlir::ModuleOp after);

private:
  /// The last module that defined no `llvm.func`. It is text, since contexts come and go.
  std::string source;
};

} // namespace assay
