#include "passes/hoist/Speculation.h"

#include "passes/common/OpFacts.h"
#include "passes/common/OpKind.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;

namespace assay::hoist {

static bool isSignedDivision(Operation *op) {
  return isa<arith::DivSIOp, arith::CeilDivSIOp, arith::FloorDivSIOp, arith::RemSIOp, index::DivSOp,
             index::CeilDivSOp, index::FloorDivSOp, index::RemSOp>(op);
}

static bool isUnsignedDivision(Operation *op) {
  return isa<arith::DivUIOp, arith::CeilDivUIOp, arith::RemUIOp, index::DivUOp, index::CeilDivUOp,
             index::RemUOp>(op);
}

static bool hasSafeDivisor(Operation *division, IndexWidth indexWidth) {
  Attribute divisor;
  if (!matchPattern(division->getOperand(1), m_Constant(&divisor)) ||
      !isa<IntegerAttr, DenseIntElementsAttr>(divisor))
    return false;
  const bool isIndex = getElementTypeOrSelf(division->getOperand(1)).isIndex();
  return !anyElement<IntegerAttr>(divisor, [&](APInt value) {
    if (isIndex)
      value = value.trunc(static_cast<unsigned>(indexWidth));
    return value.isZero() || (value.isAllOnes() && isSignedDivision(division));
  });
}

/// An affine map may divide by a symbol, or by a constant that is not positive.
static bool mayDivideInAffineMap(Operation *op) {
  if (op->getName().getDialectNamespace() != "affine")
    return false;
  const auto map = op->getAttrOfType<AffineMapAttr>("map");
  const auto findDivision = [](AffineExpr expression) {
    const auto binary = dyn_cast<AffineBinaryOpExpr>(expression);
    if (!binary || binary.getKind() == AffineExprKind::Add ||
        binary.getKind() == AffineExprKind::Mul)
      return WalkResult::advance();
    const auto divisor = dyn_cast<AffineConstantExpr>(binary.getRHS());
    return divisor && divisor.getValue() > 0 ? WalkResult::advance() : WalkResult::interrupt();
  };
  return !map || llvm::any_of(map.getValue().getResults(), [&](AffineExpr result) {
    return result.walk(findDivision).wasInterrupted();
  });
}

/// Whether all indices are constants in bounds.
template <typename ElementOp>
static bool isSafeElementAccess(ElementOp op, RankedTensorType type) {
  return llvm::all_of_zip(op.getIndices(), type.getShape(), [](Value index, int64_t extent) {
    const int64_t position = getConstantIntValue(index).value_or(-1);
    return position >= 0 && position < extent;
  });
}

/// The verifier checks a subscript only at the first and the last iteration.
static bool risesWithEachDimension(AffineExpr subscript) {
  const auto check = [](AffineExpr part) {
    const auto constant = dyn_cast<AffineConstantExpr>(part);
    return WalkResult(success(
        constant
            ? constant.getValue() >= 0
            : llvm::is_contained({AffineExprKind::Add, AffineExprKind::Mul, AffineExprKind::DimId},
                                 part.getKind())));
  };
  return !subscript.walk(check).wasInterrupted();
}

/// Only a size or an index that the verifier does not check makes an op on shapes fail.
static bool isSafeOnShapes(Operation *op) {
  if (auto extract = dyn_cast<tensor::ExtractOp>(op))
    return isSafeElementAccess(extract, extract.getTensor().getType());
  if (auto insert = dyn_cast<tensor::InsertOp>(op))
    return isSafeElementAccess(insert, insert.getDest().getType());
  if (auto expand = dyn_cast<tensor::ExpandShapeOp>(op))
    return expand.getStaticOutputShape() == expand.getResultType().getShape();
  if (auto pad = dyn_cast<tensor::PadOp>(op))
    return llvm::all_of(llvm::concat<const int64_t>(pad.getStaticLow(), pad.getStaticHigh()),
                        [](int64_t amount) { return amount >= 0; });
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    for (const AffineMap map : structured.getIndexingMapsArray())
      if (!llvm::all_of(map.getResults(), risesWithEachDimension))
        return false;
  // The sizes may be integers of any type.
  if (isa<tensor::ReshapeOp>(op))
    return false;
  const auto isIndex = [](Type type) { return getElementTypeOrSelf(type).isIndex(); };
  return op->hasTrait<OpTrait::IsTerminator>() || isa<tensor::FromElementsOp>(op) ||
         llvm::none_of(op->getOperandTypes(), isIndex);
}

/// Whether the op's own claim to be speculatable can be believed. Unchecked dialects make that
/// claim for ops that divide, cast sizes or index.
static bool hasReliableSpeculatability(Operation *op) {
  const auto isDynamic = [](Type type) {
    const auto shaped = dyn_cast<ShapedType>(type);
    return shaped && !shaped.hasStaticShape();
  };
  if (kindOf(op) != OpKind::Checked || hasValueOfType(op, isDynamic))
    return false;
  if (llvm::is_contained({"linalg", "tensor", "vector"}, op->getName().getDialectNamespace()))
    return isSafeOnShapes(op);
  return !hasValueOfType(op, llvm::IsaPred<BaseMemRefType>) &&
         op->getName().getStringRef() != "math.ipowi";
}

bool Speculation::areOperandsDefined(Operation *op) const {
  return llvm::all_of(op->getOperands(), [&](Value operand) {
    return operand.getDefiningOp() && !mayGivePoison.contains(operand.getDefiningOp());
  });
}

bool Speculation::neverGivesPoison(Operation *op) const {
  if (const globals::Access *access = table.find(op))
    return access->global->stores().empty();
  if (!isa_and_present<arith::ArithDialect, index::IndexDialect>(op->getDialect()) ||
      isa<arith::ShLIOp, arith::ShRSIOp, arith::ShRUIOp, index::ShlOp, index::ShrSOp, index::ShrUOp,
          arith::FPToSIOp, arith::FPToUIOp>(op) ||
      op->getAttr("isExact"))
    return false;
  if (auto wrapping = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
      wrapping && (wrapping.hasNoSignedWrap() || wrapping.hasNoUnsignedWrap()))
    return false;
  if (auto floating = dyn_cast<arith::ArithFastMathInterface>(op))
    if (const arith::FastMathFlagsAttr flags = floating.getFastMathFlagsAttr();
        flags && flags.getValue() != arith::FastMathFlags::none)
      return false;
  return areOperandsDefined(op);
}

bool Speculation::isSafeAlone(Operation *op) const {
  if (isSignedDivision(op) || isUnsignedDivision(op))
    return hasSafeDivisor(op, indexWidth);
  if (table.find(op))
    return true;
  if (isa<LoopLikeOpInterface>(op) || op->getNumSuccessors() != 0 || mayDivideInAffineMap(op))
    return false;
  if (isa<RegionBranchOpInterface>(op) && !areOperandsDefined(op))
    return false;
  auto speculatable = dyn_cast<ConditionallySpeculatable>(op);
  return speculatable && hasReliableSpeculatability(op) &&
         speculatable.getSpeculatability() != mlir::Speculation::NotSpeculatable;
}

bool Speculation::isSafe(Operation *op) {
  bool allAreSafe = true;
  op->walk([&](Operation *each) {
    allAreSafe &= isSafeAlone(each);
    if (!neverGivesPoison(each))
      mayGivePoison.insert(each);
  });
  return allAreSafe;
}

} // namespace assay::hoist
