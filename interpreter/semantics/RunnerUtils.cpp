// The functions of `mlir-runner` that print a memref, or tell the time. What they print holds an
// address, so a check takes them for any other external function.

#include "interpreter/semantics/Print.h"
#include "interpreter/semantics/Shaped.h"
#include "interpreter/semantics/Types.h"

#include "mlir/IR/TypeUtilities.h"

namespace assay {
namespace {

using core::Reg;
using mlir::Operation;

void printList(Lowering &lowering, llvm::StringRef label, Indices numbers) {
  lowering.print(label);
  for (const auto [position, number] : llvm::enumerate(numbers)) {
    if (position != 0)
      lowering.print(", ");
    printInteger(lowering, number, Signedness::Signed);
  }
  lowering.print("]");
}

void printElement(Lowering &lowering, const Shaped &view) {
  const Reg value = view.get({});
  if (view.lanes == 2) {
    lowering.print("(");
    printFloat(lowering, lowering.getElement(value, Positions(lowering).constant(0)));
    lowering.print(",");
    printFloat(lowering, lowering.getElement(value, Positions(lowering).constant(1)));
    lowering.print(")");
  } else if (value.type.isFloat()) {
    printFloat(lowering, value);
  } else if (value.type.width() == 8) {
    lowering.print("%c", value);
  } else {
    printInteger(lowering, value, Signedness::Signed);
  }
}

/// `depth` counts the dimensions that have been fixed.
void printData(Lowering &lowering, const Shaped &view, size_t depth) {
  if (view.rank() == 0)
    return printElement(lowering, view);
  mlir::MLIRContext *context = lowering.source()->getContext();
  const std::string indent(depth + 1, ' ');
  lowering.print("[");
  forEachIndex(lowering, view.sizes().front(), [&](Indices row) {
    runIf(lowering, lowering.negate(lowering.isZero(row.front())),
          [&] { lowering.print(keepText(context, (view.rank() == 1 ? ", " : ", \n") + indent)); });
    printData(lowering, view.at(row), depth + 1);
  });
  lowering.print("]");
}

void printMemRef(Lowering &lowering, mlir::Value value, bool isUnranked, bool hasData) {
  const Positions math(lowering);
  const Shaped view(lowering, value);
  const auto inElements = [&](Reg scalars) {
    return lowering.apply(core::Primitive::SDiv, scalars,
                          math.constant(std::max<int64_t>(view.lanes, 1)));
  };
  lowering.print(isUnranked ? "Unranked Memref base@ = 0x0 rank = " : "Memref base@ = 0x0 rank = ");
  printInteger(lowering, math.constant(static_cast<int64_t>(view.rank())), Signedness::Signed);
  lowering.print(" offset = ");
  printInteger(lowering, inElements(view.layout.offset), Signedness::Signed);
  printList(lowering, " sizes = [", view.sizes());
  printList(lowering, " strides = [", llvm::map_to_vector<4>(view.layout.strides, inElements));
  if (!hasData)
    return;
  lowering.print(view.rank() == 0 ? " data = \n[" : " data = \n");
  printData(lowering, view, 0);
  lowering.print(view.rank() == 0 ? "]\n" : "\n");
}

} // namespace

mlir::Value rankedSourceOf(mlir::Value value) {
  Operation *cast = value.getDefiningOp();
  const bool isCast =
      cast && llvm::is_contained({"memref.cast", "tensor.cast"}, cast->getName().getStringRef());
  return isCast && !mlir::cast<mlir::ShapedType>(value.getType()).hasRank() ? cast->getOperand(0)
                                                                            : value;
}

bool lowerRunnerCall(Lowering &lowering, Operation *call, const core::Symbol &callee) {
  const llvm::StringRef name = mlir::SymbolTable::getSymbolName(callee.op);
  if (!lowering.module().program().functions[callee.id].isExternal)
    return false;
  if (name == "rtclock" && call->getNumResults() == 1 && call->getResultTypes()[0].isF64()) {
    lowering.bind(call->getResult(0), lowering.floating(lowering.typeOf(call->getResult(0)), 0));
    return true;
  }
  // It prints to the standard error.
  if (name == "printFlops" && call->getNumResults() == 0)
    return true;
  if (!name.starts_with("printMemref") || call->getNumOperands() != 1 || call->getNumResults() != 0)
    return false;
  const mlir::Value value = rankedSourceOf(call->getOperand(0));
  if (!mlir::isa<mlir::ShapedType>(value.getType()) ||
      !heldTypeOf(value.getType(), lowering.model()) ||
      mlir::isa<mlir::VectorType>(mlir::getElementTypeOrSelf(value)))
    return false;
  const bool isShape = name.starts_with("printMemrefShape");
  printMemRef(lowering, value, value != call->getOperand(0), !isShape);
  if (isShape)
    lowering.print("\n");
  return true;
}

} // namespace assay
