#include "tests/native/workarounds/Parts.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

namespace assay::native {
namespace {

namespace arith = mlir::arith;
using mlir::Operation;
using mlir::RewriterBase;
using mlir::Value;

template <typename IndexOp, typename ArithOp>
bool divideInArith(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<IndexOp>(op))
    return false;
  rewriter.replaceOpWithNewOp<ArithOp>(op, op->getOperand(0), op->getOperand(1));
  return true;
}

/// What feeds another affine op must stay affine.
bool roundUpInArith(RewriterBase &rewriter, Operation *op) {
  auto apply = mlir::dyn_cast<mlir::affine::AffineApplyOp>(op);
  const auto isAffine = [&](Operation *user) { return user->getDialect() == op->getDialect(); };
  if (!apply || apply.getMap().getResult(0).getKind() != mlir::AffineExprKind::CeilDiv ||
      llvm::any_of(op->getUsers(), isAffine))
    return false;
  const mlir::AffineMap map = apply.getMap();
  const auto quotient = mlir::cast<mlir::AffineBinaryOpExpr>(map.getResult(0));
  const auto valueOf = [&](mlir::AffineExpr part) -> Value {
    return mlir::affine::AffineApplyOp::create(
        rewriter, op->getLoc(), mlir::AffineMap::get(map.getNumDims(), map.getNumSymbols(), part),
        op->getOperands());
  };
  const Value dividend = valueOf(quotient.getLHS());
  rewriter.replaceOpWithNewOp<arith::CeilDivSIOp>(op, dividend, valueOf(quotient.getRHS()));
  return true;
}

bool computeAsScalars(RewriterBase &rewriter, Operation *op) {
  const auto isOneOddLane = [](mlir::Type type) {
    const auto vector = mlir::dyn_cast<mlir::VectorType>(type);
    return vector && (vector.getRank() == 0 || vector.getShape().back() == 1) && hasOddWidth(type);
  };
  if (!op->hasTrait<mlir::OpTrait::Elementwise>() ||
      llvm::none_of(op->getOperandTypes(), isOneOddLane))
    return false;
  computeByLanes(rewriter, op);
  return true;
}

bool floorByHand(RewriterBase &rewriter, Operation *op) {
  auto division = mlir::dyn_cast<arith::FloorDivSIOp>(op);
  const auto element =
      division ? mlir::dyn_cast<mlir::IntegerType>(mlir::getElementTypeOrSelf(division.getType()))
               : nullptr;
  if (!element || element.getWidth() <= 64)
    return false;
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  const Value zero = integerConstant(builder, division.getType(), 0);
  const Value rest = arith::RemSIOp::create(builder, division.getLhs(), division.getRhs());
  const Value isInexact = arith::CmpIOp::create(builder, arith::CmpIPredicate::ne, rest, zero);
  const Value signs = arith::XOrIOp::create(builder, division.getLhs(), division.getRhs());
  const Value isNegative = arith::CmpIOp::create(builder, arith::CmpIPredicate::slt, signs, zero);
  const Value excess = arith::ExtUIOp::create(
      builder, division.getType(), arith::AndIOp::create(builder, isInexact, isNegative));
  const Value quotient = arith::DivSIOp::create(builder, division.getLhs(), division.getRhs());
  rewriter.replaceOpWithNewOp<arith::SubIOp>(op, quotient, excess);
  return true;
}

bool addWithCarryOnI64(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<arith::AddUIExtendedOp>(op) ||
      !mlir::getElementTypeOrSelf(op->getOperand(0)).isIndex())
    return false;
  computeOnI64(rewriter, op, op);
  return true;
}

/// `type`, unless it is a vector whose lanes do not fill whole bytes.
mlir::Type withWholeBytes(mlir::Type type) {
  const auto element = mlir::dyn_cast<mlir::IntegerType>(mlir::getElementTypeOrSelf(type));
  if (!mlir::isa<mlir::VectorType>(type) || !element)
    return type;
  return withElement(
      type, mlir::IntegerType::get(type.getContext(), llvm::alignTo(element.getWidth(), 8)));
}

bool returnWholeBytes(RewriterBase &rewriter, Operation *op) {
  bool changed = false;
  if (auto function = mlir::dyn_cast<mlir::func::FuncOp>(op)) {
    const mlir::FunctionType type = function.getFunctionType();
    function.setFunctionType(
        type.clone(type.getInputs(), llvm::map_to_vector(type.getResults(), withWholeBytes)));
    changed = function.getFunctionType() != type;
  } else if (mlir::isa<mlir::func::ReturnOp>(op)) {
    for (mlir::OpOperand &operand : op->getOpOperands())
      if (const mlir::Type type = withWholeBytes(operand.get().getType());
          type != operand.get().getType())
        operand.set(arith::ExtUIOp::create(rewriter, op->getLoc(), type, operand.get()));
  } else if (mlir::isa<mlir::CallOpInterface>(op)) {
    rewriter.setInsertionPointAfter(op);
    for (Value result : op->getResults())
      if (const mlir::Type type = result.getType(); withWholeBytes(type) != type) {
        result.setType(withWholeBytes(type));
        auto narrowed = arith::TruncIOp::create(rewriter, op->getLoc(), type, result);
        result.replaceAllUsesExcept(narrowed, narrowed);
      }
  }
  return changed;
}

} // namespace

std::vector<Workaround> integerWorkarounds() {
  return {
      {"affine-ceildiv-minimum", "An affine `ceildiv` of the minimum gets the wrong sign",
       Stage::Source, roundUpInArith},
      {"index-ceildivs-minimum", "`index.ceildivs` of the minimum gets the wrong sign",
       Stage::Source, divideInArith<mlir::index::CeilDivSOp, arith::CeilDivSIOp>},
      {"index-floordivs-overflow",
       "`index.floordivs` of the minimum plus 1 by -1 divides with overflow", Stage::Source,
       divideInArith<mlir::index::FloorDivSOp, arith::FloorDivSIOp>},
      {"one-odd-lane",
       "LLVM extends constants wrongly in arithmetic on a vector such as `vector<1xi24>`",
       Stage::Simple, computeAsScalars},
      {"floordivsi-wide",
       "`arith.floordivsi` above 64 bits is expanded with 2^64 - 1 in place of -1", Stage::Simple,
       floorByHand},
      {"addui-extended-index", "`arith.addui_extended` on `index` is lowered to invalid IR",
       Stage::Simple, addWithCarryOnI64},
      {"returned-odd-lanes",
       "LLVM garbles some vectors that a function returns in memory, such as `vector<24xi65>`",
       Stage::Simple, returnWholeBytes},
  };
}

} // namespace assay::native
