#include "harness/input/OlderReleases.h"

#include "harness/input/AnyOps.h"
#include "harness/input/ModuleIO.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay {
namespace {

using namespace mlir;

struct Renaming {
  llvm::StringLiteral old;
  llvm::StringLiteral name;
  /// The first release that reads today's custom form. Zero if all do.
  unsigned since;
};

constexpr std::array renamings = {
    Renaming{"bufferization.to_memref", "bufferization.to_buffer", 21},
    Renaming{"bufferization.to_tensor", "bufferization.to_tensor", 20},
    Renaming{"tensor.pack", "linalg.pack", 21},
    Renaming{"tensor.unpack", "linalg.unpack", 21},
    Renaming{"linalg.map", "linalg.map", 22},
    Renaming{"vector.splat", "vector.broadcast", 0}};

/// Keeps an op unregistered, and so in generic form, until it is printed.
constexpr llvm::StringLiteral olderPrefix = "assay_older:";

const Renaming *findOlderForm(Operation *op, unsigned release) {
  const auto *found = llvm::find_if(renamings, [&](const Renaming &each) {
    return each.name == op->getName().getStringRef() && release < each.since;
  });
  return found == renamings.end() ? nullptr : found;
}

void replaceBy(Operation *op, Operation *other) {
  op->replaceAllUsesWith(other);
  op->erase();
}

/// `vector.extractelement` and `vector.insertelement` took a position of any integer type.
void upgradeElementAccess(Operation *op, unsigned values) {
  if (op->getNumResults() != 1 || op->getNumOperands() < values ||
      op->getNumOperands() > values + 1 || !isa<VectorType>(op->getOperand(values - 1).getType()))
    return;
  op->getContext()->loadDialect<arith::ArithDialect>();
  ImplicitLocOpBuilder builder(op->getLoc(), op);
  SmallVector<Value> position = op->getOperands().drop_front(values);
  for (Value &index : position)
    if (!index.getType().isIndex())
      index = arith::IndexCastUIOp::create(builder, builder.getIndexType(), index);
  const SmallVector<int64_t> open(position.size(), ShapedType::kDynamic);
  const Type type = op->getResult(0).getType();
  replaceBy(op, values == 1
                    ? vector::ExtractOp::create(builder, type, op->getOperand(0), position, open)
                          .getOperation()
                    : vector::InsertOp::create(builder, type, op->getOperand(0), op->getOperand(1),
                                               position, open));
}

/// A product with one operand transposed was an op of its own, and is now a choice of maps.
void upgradeTransposedProduct(Operation *op, StringRef plainName, unsigned transposed) {
  MLIRContext *context = op->getContext();
  SmallVector<AffineMap> maps = plainName == linalg::MatmulOp::getOperationName()
                                    ? linalg::MatmulOp::getDefaultIndexingMaps(context)
                                    : linalg::BatchMatmulOp::getDefaultIndexingMaps(context);
  SmallVector<AffineExpr> indices(maps[transposed].getResults());
  std::swap(indices.back(), indices[indices.size() - 2]);
  maps[transposed] = AffineMap::get(maps[transposed].getNumDims(), 0, indices, context);
  op->removeAttr("linalg.memoized_indexing_maps");
  op->setAttr("indexing_maps", Builder(context).getAffineMapArrayAttr(maps));
  renameOp(op, plainName, op->getLoc());
}

void upgradeOp(Operation *op) {
  StringRef name = op->getName().getStringRef();
  // The body of a map had no argument for the output.
  if (isa<linalg::MapOp>(op) && op->getNumRegions() == 1 && !op->getRegion(0).empty() &&
      op->getRegion(0).getNumArguments() + 1 == op->getNumOperands())
    op->getRegion(0).addArgument(getElementTypeOrSelf(op->getOperands().back()), op->getLoc());
  if (op->isRegistered())
    return;
  if (const auto *found = llvm::find_if(renamings, [&](Renaming each) { return each.old == name; });
      found != renamings.end())
    renameOp(op, found->name, op->getLoc());
  else if (name == "vector.extractelement" || name == "vector.insertelement")
    upgradeElementAccess(op, name == "vector.extractelement" ? 1 : 2);
  else if (const auto [plain, side] = name.split("_transpose_");
           (plain == "linalg.matmul" || plain == "linalg.batch_matmul") &&
           (side == "a" || side == "b"))
    upgradeTransposedProduct(op, plain, side == "a" ? 0 : 1);
}

} // namespace

void upgradeOps(ModuleOp module) { module.walk(upgradeOp); }

bool hasOlderForm(ModuleOp module) {
  return module.walk([](Operation *op) { return WalkResult(failure(findOlderForm(op, 0))); })
      .wasInterrupted();
}

// Only these ops are printed in generic form, in which an older release would silently drop a
// property that it does not know.
std::string printForRelease(ModuleOp module, unsigned release) {
  OwningOpRef<ModuleOp> copy = module.clone();
  copy->walk([&](Operation *op) {
    const Renaming *renaming = findOlderForm(op, release);
    if (!renaming)
      return;
    if (auto map = dyn_cast<linalg::MapOp>(op)) {
      if (!map.getBody()->getArguments().back().use_empty())
        return;
      map.getBody()->eraseArgument(map.getBody()->getNumArguments() - 1);
    }
    renameOp(op, (olderPrefix + renaming->old).str(), op->getLoc());
  });
  const std::string text = printModule(*copy, OpPrintingFlags().assumeVerified());
  return llvm::join(llvm::split(text, olderPrefix), "");
}

} // namespace assay
