#include "fuzz/generate/dialects/VectorMasks.h"

#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::generate {

Value makeMask(Draft &draft, ArrayRef<int64_t> shape) {
  auto type = VectorType::get(shape, draft.builder.getI1Type());
  Shape sizes;
  for (int64_t size : shape)
    sizes.push_back(draft.choices.chance(30) ? size : draft.choices.between(1, size));
  if (draft.choices.chance(45))
    return draft.create<vector::ConstantMaskOp>(
        type, draft.choices.chance(10) ? Shape(shape.size(), 0) : sizes);
  Values bounds;
  for (auto [size, room] : llvm::zip_equal(sizes, shape))
    bounds.push_back(draft.choices.chance(50)
                         ? makeIndexBetween(draft, -1, room + 1)
                         : makeIndex(draft, size + draft.choices.among({0, 0, 0, -2, 2})));
  return draft.create<vector::CreateMaskOp>(type, bounds);
}

Value pickMask(Draft &draft, ArrayRef<int64_t> shape) {
  if (!draft.choices.chance(30))
    return makeMask(draft, shape);
  return pickOfShape(draft, Container::Vector, shape, defined(draft.builder.getI1Type()));
}

Operation *maybeMask(Draft &draft, Operation *op) {
  if (!draft.choices.chance(20))
    return op;
  auto type = cast<VectorType>(cast<vector::MaskableOpInterface>(op).getExpectedMaskType());
  Value mask = pickMask(draft, type.getShape());
  Operation *masked =
      draft.create<vector::MaskOp>(op->getResultTypes(), mask, op, vector::createMaskOpRegion);
  for (auto [inner, outer] : llvm::zip_equal(op->getResults(), masked->getResults()))
    if (draft.mayBePoison(inner))
      draft.markPoison(outer);
  return masked;
}

} // namespace assay::generate
