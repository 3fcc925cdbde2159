#pragma once

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectResourceBlobManager.h"

namespace assay::reduce {

/// Each time that a context parses a resource again, it keeps a copy under a longer name. This puts
/// the resources of the first module in place of those copies, and frees them.
class Resources {
public:
  /// `module` has just been parsed.
  void reuseIn(mlir::ModuleOp module);

private:
  llvm::StringMap<mlir::DenseResourceElementsHandle> originals;
  bool isFirst = true;
};

} // namespace assay::reduce
