#pragma once

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/Operation.h"

namespace assay {

/// Walks the types of the op's results and block arguments, but not those of nested ops.
inline void walkValueTypes(mlir::Operation *op, mlir::AttrTypeWalker &walker) {
  for (const mlir::Type type : op->getResultTypes())
    walker.walk(type);
  for (mlir::Region &region : op->getRegions())
    for (mlir::Block &block : region)
      for (const mlir::Type type : block.getArgumentTypes())
        walker.walk(type);
}

} // namespace assay
