#include "tests/native/workarounds/Masks.h"
#include "tests/native/workarounds/Parts.h"
#include "tests/native/workarounds/Tensors.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Matchers.h"

namespace assay::native {
namespace {

namespace arith = mlir::arith;
namespace memref = mlir::memref;
using mlir::Operation;
using mlir::RewriterBase;

bool inlineScope(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<memref::AllocaScopeOp>(op))
    return false;
  mlir::Block &body = op->getRegion(0).front();
  Operation *terminator = body.getTerminator();
  rewriter.inlineBlockBefore(&body, op);
  rewriter.replaceOp(op, terminator->getOperands());
  rewriter.eraseOp(terminator);
  return true;
}

/// Drops `nuw` from a sum of products, and returns whether it has a stride that is no constant.
bool allowNegativeStrides(mlir::Value offset) {
  using Flags = mlir::LLVM::IntegerOverflowFlags;
  constexpr Flags ofLowering = Flags::nsw | Flags::nuw;
  if (auto product = offset.getDefiningOp<mlir::LLVM::MulOp>();
      product && product.getOverflowFlags() == ofLowering) {
    product.setOverflowFlags(Flags::nsw);
    llvm::APInt stride;
    return !mlir::matchPattern(product.getRhs(), mlir::m_ConstantInt(&stride)) ||
           stride.isNegative();
  }
  auto sum = offset.getDefiningOp<mlir::LLVM::AddOp>();
  if (!sum || sum.getOverflowFlags() != ofLowering)
    return false;
  sum.setOverflowFlags(Flags::nsw);
  const bool isOnLeft = allowNegativeStrides(sum.getLhs());
  return allowNegativeStrides(sum.getRhs()) || isOnLeft;
}

bool stepBackwards(RewriterBase &, Operation *op) {
  auto address = mlir::dyn_cast<mlir::LLVM::GEPOp>(op);
  if (!address || address.getDynamicIndices().size() != 1 ||
      !allowNegativeStrides(address.getDynamicIndices().front()))
    return false;
  address.setNoWrapFlags(mlir::LLVM::GEPNoWrapFlags::inbounds);
  return true;
}

template <typename Start>
void copyElements(RewriterBase &rewriter, Start start) {
  const mlir::Location location = start.getLoc();
  const auto rowOf = [&](mlir::Value buffer, mlir::Value first) {
    return memref::SubViewOp::create(rewriter, location, buffer, mlir::OpFoldResult(first),
                                     mlir::OpFoldResult(start.getNumElements()),
                                     mlir::OpFoldResult(rewriter.getIndexAttr(1)));
  };
  const mlir::Value source = rowOf(start.getSrcMemRef(), start.getSrcIndices().front());
  memref::CopyOp::create(rewriter, location, source,
                         rowOf(start.getDstMemRef(), start.getDstIndices().front()));
}

/// Only for what the generator makes: one dimension, identity maps and no stride.
bool copyForDma(RewriterBase &rewriter, Operation *op) {
  if (auto start = mlir::dyn_cast<memref::DmaStartOp>(op))
    copyElements(rewriter, start);
  else if (auto ofAffine = mlir::dyn_cast<mlir::affine::AffineDmaStartOp>(op))
    copyElements(rewriter, ofAffine);
  else if (!mlir::isa<memref::DmaWaitOp, mlir::affine::AffineDmaWaitOp>(op))
    return false;
  rewriter.eraseOp(op);
  return true;
}

/// Any dimensions of size 1 will do, as their strides lead to no element.
bool dropDimensionsBySize(RewriterBase &rewriter, Operation *op) {
  auto subview = mlir::dyn_cast<memref::SubViewOp>(op);
  if (!subview)
    return false;
  const mlir::MemRefType type = subview.getType();
  if (type.getRank() == subview.getSourceType().getRank() ||
      !llvm::is_contained(type.getShape(), 1))
    return false;
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  auto whole = memref::ExtractStridedMetadataOp::create(
      builder, memref::SubViewOp::create(builder, subview.getSource(), subview.getMixedOffsets(),
                                         subview.getMixedSizes(), subview.getMixedStrides()));
  const auto knownOr = [&](int64_t known, mlir::Value value) -> mlir::OpFoldResult {
    if (mlir::ShapedType::isDynamic(known))
      return value;
    return builder.getIndexAttr(known);
  };
  const auto [knownStrides, knownOffset] = type.getStridesAndOffset();
  const auto dropped = *mlir::computeRankReductionMask(subview.getStaticSizes(), type.getShape());
  llvm::SmallVector<mlir::OpFoldResult> sizes;
  llvm::SmallVector<mlir::OpFoldResult> strides;
  for (const auto [dimension, size, stride] : llvm::enumerate(whole.getSizes(), whole.getStrides()))
    if (!dropped.contains(dimension)) {
      sizes.push_back(knownOr(type.getDimSize(sizes.size()), size));
      strides.push_back(knownOr(knownStrides[strides.size()], stride));
    }
  rewriter.replaceOpWithNewOp<memref::ReinterpretCastOp>(
      op, type, whole.getBaseBuffer(), knownOr(knownOffset, whole.getOffset()), sizes, strides);
  return true;
}

bool bitcastInArith(RewriterBase &rewriter, Operation *op) {
  if (!mlir::isa<mlir::tensor::BitcastOp>(op))
    return false;
  rewriter.replaceOpWithNewOp<arith::BitcastOp>(op, op->getResultTypes()[0], op->getOperand(0));
  return true;
}

bool reshapeByIndices(RewriterBase &rewriter, Operation *op) {
  auto reshape = mlir::dyn_cast<mlir::tensor::ReshapeOp>(op);
  if (!reshape || mlir::getElementTypeOrSelf(reshape.getShape()).isIndex())
    return false;
  reshape.getShapeMutable().set(arith::IndexCastOp::create(
      rewriter, op->getLoc(), withElement(reshape.getShape().getType(), rewriter.getIndexType()),
      reshape.getShape()));
  return true;
}

bool writeToACopy(RewriterBase &rewriter, Operation *op) {
  auto write = throughMask<mlir::vector::TransferWriteOp>(op);
  if (!write || write->getNumResults() == 0)
    return false;
  const auto type = mlir::cast<mlir::RankedTensorType>(write.getShapedType());
  const mlir::Value mask = write.getMask() ? write.getMask() : maskAround(write);
  if (write.getPermutationMap().isIdentity() && !mask)
    return false;
  const mlir::Value buffer = mlir::bufferization::ToBufferOp::create(
      rewriter, op->getLoc(), bufferTypeOf(type), write.getBase());
  mlir::vector::TransferWriteOp::create(rewriter, op->getLoc(), write.getValueToStore(), buffer,
                                        write.getIndices(), write.getPermutationMapAttr(), mask,
                                        write.getInBoundsAttr());
  rewriter.replaceOpWithNewOp<mlir::bufferization::ToTensorOp>(op, type, buffer);
  return true;
}

bool gatherFromACopy(RewriterBase &rewriter, Operation *op) {
  auto gather = throughMask<mlir::vector::GatherOp>(op);
  const auto type = gather ? mlir::dyn_cast<mlir::RankedTensorType>(gather.getBaseType()) : nullptr;
  if (!type)
    return false;
  gather.getBaseMutable().set(mlir::bufferization::AllocTensorOp::create(
      rewriter, op->getLoc(), type, mlir::ValueRange(), gather.getBase()));
  return true;
}

bool guardPadding(RewriterBase &rewriter, Operation *op) {
  auto pad = mlir::dyn_cast<mlir::tensor::PadOp>(op);
  if (!pad || llvm::all_of(pad.getBody()->without_terminator(),
                           [](Operation &inner) { return mlir::isSpeculatable(&inner); }))
    return false;
  mlir::Block *body = pad.getBody();
  mlir::Block *computation = rewriter.splitBlock(body, body->begin());
  auto builder = mlir::ImplicitLocOpBuilder::atBlockEnd(op->getLoc(), body);
  mlir::Value isPadding = integerConstant(builder, builder.getI1Type(), 0);
  for (const auto [dimension, low] : llvm::enumerate(pad.getMixedLowPad())) {
    const mlir::Value index =
        arith::SubIOp::create(builder, body->getArgument(dimension),
                              mlir::getValueOrCreateConstantIndexOp(builder, op->getLoc(), low));
    const mlir::Value size = mlir::tensor::DimOp::create(builder, pad.getSource(), dimension);
    isPadding = arith::OrIOp::create(
        builder, isPadding, arith::CmpIOp::create(builder, arith::CmpIPredicate::uge, index, size));
  }
  Operation *yield = computation->getTerminator();
  const mlir::Type element = yield->getOperandTypes()[0];
  auto choice = mlir::scf::IfOp::create(builder, element, isPadding, /*withElseRegion=*/true);
  mlir::tensor::YieldOp::create(builder, choice.getResult(0));

  rewriter.mergeBlocks(computation, choice.thenBlock());
  rewriter.setInsertionPoint(yield);
  rewriter.replaceOpWithNewOp<mlir::scf::YieldOp>(yield, yield->getOperands());
  builder.setInsertionPointToEnd(choice.elseBlock());
  mlir::scf::YieldOp::create(builder, mlir::ub::PoisonOp::create(builder, element).getResult());
  return true;
}

bool emptyForPoison(RewriterBase &rewriter, Operation *op) {
  const auto type = mlir::isa<mlir::ub::PoisonOp>(op)
                        ? mlir::dyn_cast<mlir::RankedTensorType>(op->getResultTypes()[0])
                        : nullptr;
  if (!type || !type.hasStaticShape())
    return false;
  rewriter.replaceOpWithNewOp<mlir::tensor::EmptyOp>(op, type, mlir::ValueRange());
  return true;
}

} // namespace

std::vector<Workaround> bufferWorkarounds() {
  return {
      {"alloca-scope",
       "`memref.alloca_scope` with control flow or results is lowered to invalid IR", Stage::Source,
       inlineScope},
      {"dma", "`dma_start` and `dma_wait` have no lowering", Stage::Source, copyForDma},
      {"negative-stride",
       "The address of an element is marked `nuw`, although a stride may be negative",
       Stage::Lowered, stepBackwards},
      {"subview-dropped-dimensions",
       "The lowering of `memref.subview` crashes if strides must tell which dimensions it drops",
       Stage::Buffers, dropDimensionsBySize},
      {"tensor-bitcast", "`tensor.bitcast` has no bufferization", Stage::Source, bitcastInArith},
      {"reshape-integer-shape", "`tensor.reshape` is lowered only with a shape of `index` or `i64`",
       Stage::Source, reshapeByIndices},
      {"transfer-write-drops-tensor",
       "Bufferization takes some `vector.transfer_write`s of a part of a tensor to overwrite all "
       "of it",
       Stage::Source, writeToACopy},
      {"gather-strided", "`vector.gather` is not lowered if its tensor becomes a strided buffer",
       Stage::Source, gatherFromACopy},
      {"pad-body-everywhere",
       "The body of `tensor.pad` is run inside the source's bounds too, where it may be undefined",
       Stage::Source, guardPadding},
      {"poison-tensor", "`ub.poison` of a tensor has no bufferization", Stage::Source,
       emptyForPoison},
  };
}

} // namespace assay::native
