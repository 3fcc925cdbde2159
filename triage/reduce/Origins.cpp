#include "triage/reduce/Origins.h"

namespace assay {

void numberOrigins(mlir::ModuleOp module) {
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

mlir::Location originOf(mlir::Value value) {
  const auto result = mlir::dyn_cast<mlir::OpResult>(value);
  auto position = mlir::dyn_cast<mlir::FileLineColLoc>(value.getLoc());
  if (!result || !position)
    return value.getLoc();
  return mlir::FileLineColLoc::get(position.getFilename(), position.getLine(),
                                   result.getResultNumber() + 1);
}

} // namespace assay
