#include "triage/reduce/SizeMetric.h"

#include "harness/input/ValueTypes.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/BuiltinTypes.h"

namespace assay::reduce {

static uint64_t weightOf(mlir::Type type) {
  constexpr uint64_t unusual = 1 << 10;
  if (const auto shaped = mlir::dyn_cast<mlir::ShapedType>(type); shaped && shaped.hasRank()) {
    uint64_t weight = unusual;
    for (const int64_t size : shaped.getShape())
      weight += mlir::ShapedType::isDynamic(size) ? unusual : std::min<uint64_t>(size, UINT32_MAX);
    return weight;
  }
  if (type.isIndex())
    return mlir::IndexType::kInternalStorageBitWidth + 1;
  if (!type.isIntOrFloat())
    return 0;
  // People read i8 more easily than i7, and f32 more easily than bf16.
  const unsigned width = type.getIntOrFloatBitWidth();
  const bool isUsual =
      type.isFloat() ? type.isF32() : width == 1 || (width >= 8 && llvm::isPowerOf2_32(width));
  return width + (isUsual ? 0 : 64);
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

SizeMetric SizeMetric::of(mlir::ModuleOp module) {
  SizeMetric bulk;
  module->walk([&](mlir::Operation *op) {
    bulk.opsButConstants += !op->hasTrait<mlir::OpTrait::ConstantLike>();
    ++bulk.ops;
    bulk.links += op->getNumOperands() + op->getNumResults() + op->getNumSuccessors();
    for (mlir::Region &region : op->getRegions())
      for (mlir::Block &block : region) {
        ++bulk.blocks;
        bulk.links += block.getNumArguments();
      }
  });
  forEachType(module, [&](mlir::Type type) { bulk.types += weightOf(type); });
  return bulk;
}

} // namespace assay::reduce
