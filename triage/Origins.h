// An origin is a unique location that identifies an op or a value across copies of a module.
// Locations suit this because they survive cloning, inlining and most passes.
#pragma once

#include "mlir/IR/BuiltinOps.h"

namespace assay {

/// Gives every op and block argument a location of its own.
inline void numberOrigins(mlir::ModuleOp module) {
  const auto file = mlir::StringAttr::get(module.getContext(), "input");
  unsigned line = 0;
  module->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
    op->setLoc(mlir::FileLineColLoc::get(file, ++line, 0));
    for (mlir::Region &region : op->getRegions())
      for (mlir::Block &block : region)
        for (mlir::BlockArgument argument : block.getArguments())
          argument.setLoc(mlir::FileLineColLoc::get(file, ++line, 0));
  });
}

/// A location that is unique to a value of a numbered module and to its copies.
inline mlir::Location originOf(mlir::Value value) {
  const auto result = mlir::dyn_cast<mlir::OpResult>(value);
  auto position = mlir::dyn_cast<mlir::FileLineColLoc>(value.getLoc());
  if (!result || !position)
    return value.getLoc();
  return mlir::FileLineColLoc::get(position.getFilename(), position.getLine(),
                                   result.getResultNumber() + 1);
}

} // namespace assay
