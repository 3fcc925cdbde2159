#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/Types.h"

#include "mlir/Dialect/UB/IR/UBOps.h"

namespace assay {

void addUBSemantics(Semantics &semantics) {
  semantics.addForAnyType("ub.poison", {"value"}, [](Lowering &lowering, mlir::Operation *op) {
    auto poison = mlir::cast<mlir::ub::PoisonOp>(op);
    if (!mlir::isa<mlir::ub::PoisonAttr>(poison.getValue()))
      return lowering.lowerOpaque(op, "another dialect's kind of poison");
    lowering.bind(
        op->getResults(),
        llvm::map_to_vector(registerTypesOf(poison.getType(), lowering.model()),
                            [&](core::ScalarType part) { return lowering.poison(part); }));
  });
  semantics.add("ub.unreachable", {}, [](Lowering &lowering, mlir::Operation *) {
    lowering.undefined("reached unreachable code");
  });
}

} // namespace assay
