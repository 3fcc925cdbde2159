#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Lowering.h"

#include "mlir/Dialect/UB/IR/UBOps.h"

namespace assay {

void addUBSemantics(Semantics &semantics) {
  semantics.add("ub.poison", {"value"}, [](Lowering &lowering, mlir::Operation *op) {
    auto poison = mlir::cast<mlir::ub::PoisonOp>(op);
    if (!mlir::isa<mlir::ub::PoisonAttr>(poison.getValue()))
      return lowering.giveUp(op, "another dialect's kind of poison");
    lowering.bind(poison.getResult(), lowering.poison(lowering.typeOf(poison.getResult())));
  });
  semantics.add("ub.unreachable", {}, [](Lowering &lowering, mlir::Operation *) {
    lowering.undefined("reached unreachable code");
  });
}

} // namespace assay
