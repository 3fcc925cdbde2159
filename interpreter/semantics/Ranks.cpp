#include "interpreter/semantics/Ranks.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace assay {

using mlir::Operation;
using mlir::ShapedType;

static bool isUnranked(mlir::Type type) {
  return mlir::isa<mlir::UnrankedTensorType, mlir::UnrankedMemRefType>(type);
}

/// The rank of the op's results, if its operands tell it.
static std::optional<int64_t> rankOfResults(Operation *op) {
  const llvm::StringRef name = op->getName().getStringRef();
  if (name == "tensor.reshape" || name == "memref.reshape") {
    const auto shape = mlir::cast<ShapedType>(op->getOperand(1).getType());
    return shape.hasStaticShape() ? std::optional(shape.getDimSize(0)) : std::nullopt;
  }
  if (name == "tosa.reshape")
    return mlir::cast<mlir::tosa::shapeType>(op->getOperand(1).getType()).getRank();
  const bool followsOperand =
      name.starts_with("tosa.")
          ? op->getNumRegions() == 0 && name != "tosa.custom"
          : llvm::is_contained({"tensor.cast", "memref.cast", "bufferization.to_buffer",
                                "bufferization.to_tensor", "bufferization.clone"},
                               name);
  const auto first = followsOperand && op->getNumOperands() != 0
                         ? mlir::dyn_cast<ShapedType>(op->getOperand(0).getType())
                         : nullptr;
  if (!first || !first.hasRank())
    return std::nullopt;
  return name == "tosa.argmax" ? std::max<int64_t>(first.getRank() - 1, 0) : first.getRank();
}

static mlir::Type withRank(mlir::Type type, int64_t rank) {
  const llvm::SmallVector<int64_t> open(rank, ShapedType::kDynamic);
  const auto memref = mlir::dyn_cast<mlir::UnrankedMemRefType>(type);
  if (!memref)
    return mlir::cast<ShapedType>(type).clone(open);
  return mlir::MemRefType::get(
      open, memref.getElementType(),
      mlir::StridedLayoutAttr::get(type.getContext(), ShapedType::kDynamic, open),
      memref.getMemorySpace());
}

static bool hasUnrankedResults(mlir::ModuleOp module) {
  return module
      .walk([](Operation *op) {
        return llvm::any_of(op->getResultTypes(), isUnranked) ? mlir::WalkResult::interrupt()
                                                              : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

/// To an op of any other dialect, the type of an operand may matter by itself.
static bool takesAnyRank(Operation *op) {
  return op->getName().getStringRef() == "func.return" ||
         (op->getName().getStringRef() != "tosa.custom" &&
          llvm::is_contained({"bufferization", "memref", "tensor", "tosa"},
                             op->getName().getDialectNamespace()));
}

static llvm::SmallVector<std::pair<mlir::StringAttr, mlir::Type>>
unrankedSignaturesOf(mlir::ModuleOp module) {
  llvm::SmallVector<std::pair<mlir::StringAttr, mlir::Type>> signatures;
  module.walk([&](mlir::FunctionOpInterface function) {
    if (llvm::any_of(function.getResultTypes(), isUnranked))
      signatures.emplace_back(function.getNameAttr(), function.getFunctionType());
  });
  return signatures;
}

bool mayFixRanks(mlir::ModuleOp before, mlir::ModuleOp after) {
  return (hasUnrankedResults(before) || hasUnrankedResults(after)) &&
         unrankedSignaturesOf(before) == unrankedSignaturesOf(after);
}

mlir::OwningOpRef<mlir::ModuleOp> fixRanks(mlir::ModuleOp module) {
  // The copy takes memory for each dimension.
  constexpr int64_t greatestRank = 64;
  mlir::OwningOpRef<mlir::ModuleOp> copy = module.clone();
  copy->walk([&](Operation *op) {
    for (mlir::Value result : op->getResults())
      if (isUnranked(result.getType()) && llvm::all_of(result.getUsers(), takesAnyRank))
        if (const std::optional<int64_t> rank = rankOfResults(op); rank && rank <= greatestRank)
          result.setType(withRank(result.getType(), *rank));
    auto function = mlir::dyn_cast_if_present<mlir::FunctionOpInterface>(op->getParentOp());
    if (function && op->hasTrait<mlir::OpTrait::ReturnLike>() &&
        llvm::any_of(function.getResultTypes(), isUnranked))
      function.setType(function.cloneTypeWith(function.getArgumentTypes(), op->getOperandTypes()));
  });
  const mlir::ScopedDiagnosticHandler silence(module.getContext(),
                                              [](mlir::Diagnostic &) { return mlir::success(); });
  return !hasUnrankedResults(*copy) && mlir::succeeded(mlir::verify(*copy)) ? std::move(copy)
                                                                            : nullptr;
}

} // namespace assay
