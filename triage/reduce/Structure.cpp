#include "triage/reduce/Structure.h"

#include "harness/input/InputLimits.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "llvm/ADT/DepthFirstIterator.h"

namespace assay::reduce {

using mlir::Block;
using mlir::Operation;

bool isTopLevel(Operation *op) { return op->getParentOp()->hasTrait<mlir::OpTrait::SymbolTable>(); }

llvm::SmallVector<Block *> unreachableBlocksIn(mlir::ModuleOp module) {
  llvm::SmallVector<Block *> unreachable;
  module->walk([&](mlir::Region *region) {
    if (region->empty() || region->hasOneBlock())
      return;
    const llvm::DenseSet<Block *> reached(llvm::from_range, llvm::depth_first(&region->front()));
    for (Block &block : *region)
      if (!reached.contains(&block))
        unreachable.push_back(&block);
  });
  return unreachable;
}

void eraseOperand(Operation *op, unsigned index) {
  op->eraseOperand(index);
  constexpr llvm::StringLiteral name = "operandSegmentSizes";
  const auto segments = op->getAttrOfType<mlir::DenseI32ArrayAttr>(name);
  if (!segments)
    return;
  llvm::SmallVector<int32_t> sizes(segments.asArrayRef());
  int64_t end = 0;
  for (int32_t &size : sizes)
    if (end += size; index < end) {
      --size;
      break;
    }
  op->setAttr(name, mlir::DenseI32ArrayAttr::get(op->getContext(), sizes));
}

llvm::SmallVector<Operation *> exitsOf(mlir::Region &region) {
  llvm::SmallVector<Operation *> exits;
  for (Block &block : region)
    if (!block.empty() && block.back().mightHaveTrait<mlir::OpTrait::IsTerminator>() &&
        block.hasNoSuccessors())
      exits.push_back(&block.back());
  return exits;
}

llvm::SmallVector<mlir::Value> valuesAbove(Operation *op) {
  llvm::SmallVector<mlir::Value> values;
  const auto addUpTo = [&](Block &block, Block::iterator end) {
    for (Operation &earlier : llvm::reverse(llvm::make_range(block.begin(), end)))
      llvm::append_range(values, earlier.getResults());
    llvm::append_range(values, block.getArguments());
  };
  for (; op->getBlock(); op = op->getParentOp()) {
    addUpTo(*op->getBlock(), op->getIterator());
    if (Block &entry = op->getParentRegion()->front(); &entry != op->getBlock())
      addUpTo(entry, entry.end());
    if (op->getParentOp()->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>())
      break;
  }
  return values;
}

void forEachType(mlir::ModuleOp module, llvm::function_ref<void(mlir::Type)> visit) {
  mlir::AttrTypeWalker walker;
  walker.addWalk([&](mlir::Type type) { visit(type); });
  module->walk([&](mlir::Operation *op) {
    walkValueTypes(op, walker);
    if (mlir::isa<mlir::SymbolOpInterface>(op))
      for (const mlir::NamedAttribute attribute : op->getAttrDictionary())
        if (const auto type = mlir::dyn_cast<mlir::TypeAttr>(attribute.getValue()))
          walker.walk(type.getValue());
  });
}

} // namespace assay::reduce
