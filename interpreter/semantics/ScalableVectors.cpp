#include "interpreter/semantics/ScalableVectors.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay {
namespace {

namespace vector = mlir::vector;
using mlir::Operation;
using mlir::VectorType;

bool readsVscale(Operation *op) {
  return llvm::is_contained({"vector.vscale", "llvm.intr.vscale"}, op->getName().getStringRef());
}

llvm::SmallVector<int64_t> scaled(llvm::ArrayRef<int64_t> numbers, VectorType type,
                                  unsigned vscale) {
  llvm::SmallVector<int64_t> result(numbers);
  for (auto [number, isScalable] : llvm::zip(result, type.getScalableDims()))
    number *= isScalable ? vscale : 1;
  return result;
}

/// Rewrites what counts in units of `vscale` without a type to say so.
void scaleAttributes(Operation *op, unsigned vscale) {
  mlir::OpBuilder builder(op);
  const auto replaceBy = [&](Operation *replacement) {
    op->replaceAllUsesWith(replacement);
    op->erase();
  };
  const auto firstVector = [](mlir::TypeRange types) {
    return types.empty() ? nullptr : mlir::dyn_cast<VectorType>(types[0]);
  };
  const VectorType result = firstVector(op->getResultTypes());
  const llvm::StringRef name = op->getName().getStringRef();
  if (readsVscale(op)) {
    replaceBy(mlir::arith::ConstantOp::create(
        builder, op->getLoc(), builder.getIntegerAttr(op->getResultTypes()[0], vscale)));
  } else if (auto mask = mlir::dyn_cast<vector::ConstantMaskOp>(op)) {
    mask.setMaskDimSizes(scaled(mask.getMaskDimSizes(), result, vscale));
  } else if (name == "llvm.shufflevector" && result.isScalable()) {
    const llvm::ArrayRef<int32_t> lanes = op->getAttrOfType<mlir::DenseI32ArrayAttr>("mask");
    op->setAttr("mask", builder.getDenseI32ArrayAttr(
                            llvm::SmallVector<int32_t>(lanes.size() * vscale, lanes.front())));
  } else if (llvm::is_contained({"vector.scalable.insert", "vector.scalable.extract",
                                 "llvm.intr.vector.insert", "llvm.intr.vector.extract"},
                                name)) {
    const bool inserts = op->getNumOperands() == 2;
    const VectorType part =
        inserts ? mlir::cast<VectorType>(op->getOperand(name.starts_with("llvm") ? 1 : 0).getType())
                : result;
    op->setAttr("pos", builder.getI64IntegerAttr(scaled(
                           op->getAttrOfType<mlir::IntegerAttr>("pos").getInt(), part, vscale)[0]));
  }
}

} // namespace

bool hasScalableVectors(mlir::ModuleOp module) {
  mlir::AttrTypeWalker walker;
  walker.addWalk([](VectorType type) {
    return type.isScalable() ? mlir::WalkResult::interrupt() : mlir::WalkResult::advance();
  });
  const auto isScalable = [&](mlir::Type type) {
    return !type.isIntOrIndexOrFloat() && walker.walk(type).wasInterrupted();
  };
  return module
      .walk([&](Operation *op) {
        const bool has = readsVscale(op) || llvm::any_of(op->getResultTypes(), isScalable) ||
                         llvm::any_of(op->getOperandTypes(), isScalable);
        return has ? mlir::WalkResult::interrupt() : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

mlir::OwningOpRef<mlir::ModuleOp> fixVscale(mlir::ModuleOp module, unsigned vscale) {
  module.getContext()->loadDialect<mlir::arith::ArithDialect>();
  mlir::OwningOpRef<mlir::ModuleOp> copy = module.clone();
  copy->walk([&](Operation *op) { scaleAttributes(op, vscale); });
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([&](VectorType type) {
    return VectorType::get(scaled(type.getShape(), type, vscale), type.getElementType());
  });
  // MLIR gives no meaning to a scalable constant that is not a splat, which thus keeps its type.
  replacer.addReplacement([&](mlir::DenseElementsAttr elements) {
    const auto type = mlir::cast<mlir::ShapedType>(replacer.replace(elements.getType()));
    return std::pair<mlir::Attribute, mlir::WalkResult>(
        elements.isSplat() ? elements.resizeSplat(type) : elements, mlir::WalkResult::skip());
  });
  replacer.recursivelyReplaceElementsIn(*copy, /*replaceAttrs=*/true, /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
  return copy;
}

} // namespace assay
