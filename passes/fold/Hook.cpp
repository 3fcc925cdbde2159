#include "passes/fold/Hook.h"

#include "passes/OpFacts.h"
#include "passes/fold/Expansion.h"
#include "passes/fold/NarrowIndex.h"
#include "passes/fold/Rollback.h"
#include "passes/fold/WrongHooks.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace assay {

SmallVector<Attribute, 4> getConstantOperands(Operation *op) {
  SmallVector<Attribute, 4> constants(op->getNumOperands());
  for (auto [operand, constant] : llvm::zip_equal(op->getOperands(), constants))
    matchPattern(operand, m_Constant(&constant));
  return constants;
}

LogicalResult callFoldHook(Operation *op, IndexWidth indexWidth,
                           SmallVectorImpl<OpFoldResult> &results) {
  // A hook may crash, or edit other ops, so whether to trust it is settled first.
  SmallVector<Attribute, 4> operands = getConstantOperands(op);
  if (hookIsWrong(op, operands, indexWidth) || foldExpandsConstant(op, operands) ||
      (indexWidth == IndexWidth::Bits32 && foldNeedsWideIndex(op, operands)))
    return failure();
  return foldOrRollBack(op, operands, results);
}

bool mayReplaceFolded(OpResult result, Value value) {
  return value && value.getType() == result.getType() &&
         value.getDefiningOp() != result.getOwner() && usersAccept(result, value);
}

} // namespace assay
