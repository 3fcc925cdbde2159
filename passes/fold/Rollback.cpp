#include "passes/fold/Rollback.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/Interfaces/CastInterfaces.h"

#include <thread>

using namespace mlir;

namespace assay {

static bool mayLearnTooMuch(Operation *op) {
  return !op->hasTrait<OpTrait::Elementwise>() && llvm::any_of(op->getOperands(), [](Value value) {
    Operation *source = value.getDefiningOp();
    return source && (source->hasTrait<OpTrait::ConstantLike>() || isa<CastOpInterface>(source));
  });
}

static bool verifiesQuietly(Operation *op) {
  // The handler hears of the other functions too, which other threads may be folding.
  const ScopedDiagnosticHandler quiet(op->getContext(),
                                      [own = std::this_thread::get_id()](Diagnostic &) {
                                        return success(std::this_thread::get_id() == own);
                                      });
  return succeeded(op->getName().verifyInvariants(op)) &&
         succeeded(op->getName().verifyRegionInvariants(op));
}

LogicalResult foldOrRollBack(Operation *op, ArrayRef<Attribute> constants,
                             SmallVectorImpl<OpFoldResult> &results) {
  if (!mayLearnTooMuch(op))
    return op->fold(constants, results);
  const SmallVector<Value> operands(op->getOperands());
  const DictionaryAttr attributes = op->getAttrDictionary();
  if (failed(op->fold(constants, results)))
    return failure();
  if (llvm::equal(operands, op->getOperands()) || verifiesQuietly(op))
    return success();
  op->setOperands(operands);
  op->setAttrs(attributes);
  results.clear();
  return failure();
}

} // namespace assay
