#include "passes/hoist/Profitability.h"

#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;

namespace assay::hoist {

/// The types of the shaped values whose elements the op reads.
static SmallVector<ShapedType> shapedInputsOf(Operation *op) {
  SetVector<Value> inputs;
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  for (OpOperand &operand : op->getOpOperands())
    if (!structured || structured.payloadUsesValueFromOperand(&operand))
      inputs.insert(operand.get());
  getUsedValuesDefinedAbove(op->getRegions(), inputs);
  SmallVector<ShapedType> types;
  for (const Value input : inputs)
    if (const auto shaped = dyn_cast<ShapedType>(input.getType()))
      types.push_back(shaped);
  return types;
}

static unsigned elementWidthOf(ShapedType type) {
  return type.getElementType().isIntOrFloat() ? type.getElementTypeBitWidth() : 64;
}

bool isCheaperThanLoading(Operation *op) {
  const auto result = dyn_cast<ShapedType>(op->getResult(0).getType());
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  const bool isElementwise =
      structured ? structured.getNumReductionLoops() == 0 : op->hasTrait<OpTrait::Elementwise>();
  if (!result || !result.hasStaticShape())
    return false;
  if (!isElementwise && !isa<tensor::GenerateOp>(op))
    return isa<tensor::SplatOp, tensor::CastOp, tensor::CollapseShapeOp, tensor::ExpandShapeOp,
               tensor::ExtractSliceOp, vector::BroadcastOp, vector::CreateMaskOp,
               vector::ShapeCastOp, vector::StepOp>(op);

  const SmallVector<ShapedType> inputs = shapedInputsOf(op);
  const auto wholeInputs = llvm::filter_to_vector(inputs, [&](ShapedType input) {
    return !input.hasStaticShape() || input.getNumElements() >= result.getNumElements();
  });
  if (wholeInputs.empty())
    return inputs.empty() || (structured && llvm::hasSingleElement(*structured.getBlock()));
  return isElementwise && llvm::all_of(wholeInputs, [&](ShapedType input) {
           return elementWidthOf(input) < elementWidthOf(result);
         });
}

} // namespace assay::hoist
