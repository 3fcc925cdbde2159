#include "tests/native/workarounds/Lanes.h"
#include "tests/native/workarounds/Masks.h"
#include "tests/native/workarounds/Parts.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Math/IR/Math.h"

namespace assay::native {
namespace {

namespace arith = mlir::arith;
namespace math = mlir::math;
namespace vector = mlir::vector;
using mlir::ImplicitLocOpBuilder;
using mlir::Operation;
using mlir::OpFoldResult;
using mlir::RewriterBase;
using mlir::Value;

bool contractByLanes(RewriterBase &rewriter, Operation *op) {
  auto contraction = throughMask<vector::ContractionOp>(op);
  if (!contraction)
    return false;
  const Value mask = maskAround(contraction);
  if (!mask && contraction.getKind() == vector::CombiningKind::ADD)
    return false;

  ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  const llvm::SmallVector<mlir::AffineMap> maps = contraction.getIndexingMapsArray();
  const mlir::Type element = mlir::getElementTypeOrSelf(contraction.getAccType());
  llvm::SmallVector<int64_t> bounds;
  contraction.getIterationBounds(bounds);
  Value result = contraction.getAcc();
  for (const Position &point : positionsIn(bounds)) {
    const auto factor = [&](unsigned operand) {
      return mlir::convertScalarToDtype(
          builder, op->getLoc(),
          laneOf(builder, contraction->getOperand(operand), maps[operand].compose(point)), element,
          /*isUnsignedCast=*/false);
    };
    const Value lhs = factor(0);
    const Value rhs = factor(1);
    const Value product =
        vector::makeArithReduction(builder, op->getLoc(), vector::CombiningKind::MUL, lhs, rhs);
    const auto target = maps[2].compose(point);
    const Value sum = laneOf(builder, result, target);
    result = withLane(builder, result, target,
                      vector::makeArithReduction(builder, op->getLoc(), contraction.getKind(),
                                                 product, sum, nullptr,
                                                 mask ? laneOf(builder, mask, point) : nullptr));
  }
  rewriter.replaceOp(op, result);
  return true;
}

bool reduceIndicesAsI64(RewriterBase &rewriter, Operation *op) {
  auto reduction = mlir::dyn_cast<vector::ReductionOp>(op);
  if (!reduction || !reduction.getType().isIndex() || !maskAround(op))
    return false;
  Operation *masking = op->getParentOp();
  rewriter.setInsertionPoint(masking);
  computeOnI64(rewriter, op, masking);
  return true;
}

bool reduceWithInfinities(RewriterBase &rewriter, Operation *op) {
  auto reduction = throughMask<vector::ReductionOp>(op);
  if (!reduction || !maskAround(reduction) ||
      !llvm::is_contained({vector::CombiningKind::MAXIMUMF, vector::CombiningKind::MINIMUMF},
                          reduction.getKind()))
    return false;
  const auto infinity =
      llvm::APFloat::getInf(mlir::cast<mlir::FloatType>(reduction.getType()).getFloatSemantics(),
                            /*Negative=*/reduction.getKind() == vector::CombiningKind::MAXIMUMF);
  const Value lanes = arith::SelectOp::create(
      rewriter, op->getLoc(), maskAround(reduction), reduction.getVector(),
      mlir::createScalarOrSplatConstant(rewriter, op->getLoc(), reduction.getSourceVectorType(),
                                        infinity));
  rewriter.replaceOpWithNewOp<vector::ReductionOp>(op, reduction.getKind(), lanes,
                                                   reduction.getAcc());
  return true;
}

/// Makes the op at each value that the dynamic part of an outer position can have, and selects.
Value selectOverPositions(ImplicitLocOpBuilder &builder, mlir::VectorType type,
                          llvm::SmallVector<OpFoldResult> position,
                          llvm::function_ref<Value(llvm::ArrayRef<OpFoldResult>)> make) {
  const auto dimension = llvm::find_if(position, llvm::IsaPred<Value>) - position.begin();
  if (dimension == std::ssize(position) || dimension == type.getRank() - 1)
    return make(position);
  const auto index = mlir::cast<Value>(position[dimension]);
  Value result;
  for (const int64_t value : llvm::seq(type.getDimSize(dimension))) {
    position[dimension] = builder.getI64IntegerAttr(value);
    const Value here = selectOverPositions(builder, type, position, make);
    const Value matches = arith::CmpIOp::create(builder, arith::CmpIPredicate::eq, index,
                                                integerConstant(builder, index.getType(), value));
    result = result ? arith::SelectOp::create(builder, matches, here, result) : here;
  }
  return result;
}

template <typename Op>
bool hasDynamicOuterPosition(Op op, mlir::VectorType type) {
  return type.getRank() > 1 && llvm::any_of(op.getStaticPosition().take_front(type.getRank() - 1),
                                            mlir::ShapedType::isDynamic);
}

bool selectOuterPosition(RewriterBase &rewriter, Operation *op) {
  ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  Value result;
  if (auto extract = mlir::dyn_cast<vector::ExtractOp>(op);
      extract && hasDynamicOuterPosition(extract, extract.getSourceVectorType()))
    result = selectOverPositions(builder, extract.getSourceVectorType(), extract.getMixedPosition(),
                                 [&](llvm::ArrayRef<OpFoldResult> position) {
                                   return vector::ExtractOp::create(builder, extract.getSource(),
                                                                    position);
                                 });
  if (auto insert = mlir::dyn_cast<vector::InsertOp>(op);
      insert && hasDynamicOuterPosition(insert, insert.getDestVectorType()))
    result =
        selectOverPositions(builder, insert.getDestVectorType(), insert.getMixedPosition(),
                            [&](llvm::ArrayRef<OpFoldResult> position) {
                              return vector::InsertOp::create(builder, insert.getValueToStore(),
                                                              insert.getDest(), position);
                            });
  if (result)
    rewriter.replaceOp(op, result);
  return result != nullptr;
}

bool poisonForPoisonPosition(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<vector::ExtractOp, vector::InsertOp>(op) ||
      !llvm::is_contained(
          op->getAttrOfType<mlir::DenseI64ArrayAttr>("static_position").asArrayRef(),
          vector::ExtractOp::kPoisonIndex))
    return false;
  rewriter.replaceOpWithNewOp<mlir::ub::PoisonOp>(op, op->getResultTypes()[0]);
  return true;
}

bool hideFromFolder(RewriterBase &rewriter, Operation *op) {
  auto cast = mlir::dyn_cast<vector::BitCastOp>(op);
  if (!cast || cast.getType().getRank() != 1 ||
      llvm::isPowerOf2_32(cast.getSourceVectorType().getElementTypeBitWidth() *
                          cast.getType().getElementTypeBitWidth()))
    return false;
  cast.getSourceMutable().set(
      mlir::LLVM::FreezeOp::create(rewriter, op->getLoc(), cast.getSource()));
  return true;
}

bool pickForPoisonRow(RewriterBase &, Operation *op) {
  auto shuffle = mlir::dyn_cast<vector::ShuffleOp>(op);
  if (!shuffle || shuffle.getType().getRank() == 1 ||
      !llvm::is_contained(shuffle.getMask(), vector::ShuffleOp::kPoisonIndex))
    return false;
  shuffle.setMask(llvm::map_to_vector(shuffle.getMask(),
                                      [](int64_t row) { return std::max<int64_t>(row, 0); }));
  return true;
}

bool deinterleaveI64(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<vector::DeinterleaveOp>(op) ||
      !mlir::getElementTypeOrSelf(op->getOperand(0)).isIndex())
    return false;
  computeOnI64(rewriter, op, op);
  return true;
}

template <typename... Ops>
bool byLanesAboveRankOne(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<Ops...>(op))
    return false;
  const auto type = mlir::dyn_cast<mlir::VectorType>(op->getResultTypes()[0]);
  if (!type || type.getRank() == 1)
    return false;
  computeByLanes(rewriter, op);
  return true;
}

} // namespace

std::vector<Workaround> vectorWorkarounds() {
  return {
      {"contract-kinds-and-masks",
       "`vector.contract` with a mask, or a kind other than `add`, is lowered only at some shapes",
       Stage::Source, contractByLanes},
      {"masked-reduction-index", "A masked `vector.reduction` of `index` is lowered to invalid IR",
       Stage::Simple, reduceIndicesAsI64},
      {"masked-maximumf-minimumf",
       "A masked `maximumf` or `minimumf` reduction fills the lanes that are off with a finite "
       "number",
       Stage::Simple, reduceWithInfinities},
      {"poison-position", "`vector.extract` and `vector.insert` at -1 are lowered to invalid IR",
       Stage::Source, poisonForPoisonPosition},
      {"dynamic-outer-position",
       "`vector.extract` and `vector.insert` fail or crash on a dynamic position in an outer "
       "dimension",
       Stage::Simple, selectOuterPosition},
      {"extended-arithmetic-rank", "Extended arithmetic is lowered only on vectors of rank 1",
       Stage::Simple,
       byLanesAboveRankOne<arith::AddUIExtendedOp, arith::MulSIExtendedOp, arith::MulUIExtendedOp>},
      {"math-rank",
       "`absi`, `ctlz`, `cttz`, `isfinite`, `isnan` and `sincos` are lowered only on vectors of "
       "rank 1",
       Stage::Simple,
       byLanesAboveRankOne<math::AbsIOp, math::CountLeadingZerosOp, math::CountTrailingZerosOp,
                           math::IsFiniteOp, math::IsNaNOp, math::SincosOp>},
      {"bitcast-odd-lanes",
       "LLVM folds a bitcast of a constant, such as from `i24` to `i16` lanes, to the wrong type",
       Stage::Simple, hideFromFolder},
      {"shuffle-poison-row",
       "`vector.shuffle` with -1 in its mask is lowered to invalid IR above rank 1", Stage::Source,
       pickForPoisonRow},
      {"deinterleave-index", "`vector.deinterleave` of `index` is lowered to invalid IR",
       Stage::Source, deinterleaveI64},
  };
}

} // namespace assay::native
