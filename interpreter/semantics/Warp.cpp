// `gpu.warp_execute_on_lane_0`, as one lane sees it: the region runs once, and the lane gets its
// part of each result. That view is whole only if nothing flows from the other lanes into the
// region, and if the region writes nothing that the lanes could write in parts.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/Shaped.h"
#include "interpreter/semantics/Types.h"

#include "interpreter/semantics/References.h"
#include "interpreter/semantics/Threads.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Transforms/RegionUtils.h"

namespace assay {

using core::Reg;
using mlir::Operation;
using WarpOp = mlir::gpu::WarpExecuteOnLane0Op;

/// Calls `follows` on the values, and on the operands of each one's op for which it returns true.
static void walkBackwards(llvm::SetVector<mlir::Value> values,
                          llvm::function_ref<bool(mlir::Value)> follows) {
  for (size_t done = 0; done < values.size(); ++done)
    if (const mlir::Value value = values[done]; follows(value) && value.getDefiningOp())
      values.insert_range(value.getDefiningOp()->getOperands());
}

/// Whether all lanes agree on the values that the region takes from above.
static bool capturesOnlyUniforms(Lowering &lowering, WarpOp warp) {
  // Only the environment is taken to pass uniform arguments.
  const auto isArgumentOfEntry = [&](mlir::Value value) {
    Operation *function = value.getParentBlock()->getParentOp();
    return !value.getDefiningOp() && value.getParentBlock()->isEntryBlock() &&
           function->hasAttr("function_type") &&
           !lowering.module().fact<NamedSymbols>().ops.contains(function);
  };
  llvm::DenseSet<mlir::Value> sourcesOfLane;
  bool hasHiddenSources = false;
  walkBackwards({llvm::from_range, mlir::ValueRange(warp.getLaneid())}, [&](mlir::Value value) {
    if (!value.getDefiningOp() || value == warp.getLaneid())
      sourcesOfLane.insert(value);
    Operation *op = value.getDefiningOp();
    hasHiddenSources |=
        op ? op->getNumRegions() != 0 || !mlir::isMemoryEffectFree(op) : !isArgumentOfEntry(value);
    return true;
  });
  llvm::SetVector<mlir::Value> captured;
  mlir::getUsedValuesDefinedAbove(warp.getWarpRegion(), captured);
  bool areUniform = true;
  walkBackwards(std::move(captured), [&](mlir::Value value) {
    Operation *op = value.getDefiningOp();
    if (auto other = mlir::dyn_cast_if_present<WarpOp>(op)) {
      const unsigned number = mlir::cast<mlir::OpResult>(value).getResultNumber();
      areUniform &= other.getTerminator().getOperand(number).getType() == value.getType();
      return false;
    }
    areUniform &=
        !sourcesOfLane.contains(value) &&
        (op ? op->getNumRegions() == 0 && lowering.hasSemantics(op) && mlir::isMemoryEffectFree(op)
            : isArgumentOfEntry(value) && !hasHiddenSources);
    return areUniform;
  });
  return areUniform;
}

/// An opaque op in the region is an event that no op outside matches.
static bool onlyReads(Lowering &lowering, WarpOp warp) {
  const auto check = [&](Operation *op) {
    auto effects = mlir::dyn_cast<mlir::MemoryEffectOpInterface>(op);
    const bool isHarmless =
        lowering.module().findEntry(op)
            ? op->hasTrait<mlir::OpTrait::HasRecursiveMemoryEffects>() ||
                  (effects &&
                   (effects.hasNoEffect() || effects.onlyHasEffect<mlir::MemoryEffects::Read>()))
            // A pure op without operands may tell which lane runs it.
            : op->getNumOperands() != 0 || !mlir::isMemoryEffectFree(op);
    return isHarmless && !mlir::isa<WarpOp>(op) ? mlir::WalkResult::advance()
                                                : mlir::WalkResult::interrupt();
  };
  return !warp.getWarpRegion().walk(check).wasInterrupted();
}

/// The lanes take their parts in row-major order.
static void bindPartOfLane(Lowering &lowering, mlir::Value whole, mlir::Value part, Reg lane) {
  using enum core::Primitive;
  const Positions math(lowering);
  const auto sizes = mlir::cast<mlir::VectorType>(part.getType()).getShape();
  const auto wholeSizes = mlir::cast<mlir::VectorType>(whole.getType()).getShape();
  const Shaped source(lowering, whole);
  Slice slice = source.whole();
  for (const size_t dim : llvm::reverse(llvm::seq(sizes.size()))) {
    const Reg parts = math.constant(wholeSizes[dim] / sizes[dim]);
    slice.sizes[dim] = math.constant(sizes[dim]);
    slice.offsets[dim] = math.multiply(lowering.apply(URem, lane, parts), slice.sizes[dim]);
    lane = lowering.apply(UDiv, lane, parts);
  }
  source.sliced(slice).copy().bindTo(part);
}

static void lowerWarp(Lowering &lowering, Operation *op) {
  auto warp = mlir::cast<WarpOp>(op);
  const auto isOpaque = [&](mlir::Type type) { return isOpaqueType(type, lowering.model()); };
  if (!warp.getArgs().empty() || llvm::any_of(op->getResultTypes(), isOpaque) ||
      !onlyReads(lowering, warp) || !capturesOnlyUniforms(lowering, warp))
    return lowering.lowerOpaque(op, quotedName(op) + " where it depends on the other lanes");
  const Positions math(lowering);
  const Reg lane = math.fromIndex(lowering.value(warp.getLaneid()));
  const Reg isOutside =
      math.isOutside(lane, math.constant(static_cast<int64_t>(warp.getWarpSize())));
  lowering.undefinedIf(isOutside, "a lane is outside its warp");
  const core::BlockId done = lowering.newBlock();
  lowering.inlineRegion(warp.getWarpRegion(), [&](Operation *) { lowering.jump(done); });
  lowering.startBlock(done);
  for (const auto [whole, part] :
       llvm::zip_equal(warp.getTerminator().getOperands(), op->getResults())) {
    // The region may have ended at an op that gives up.
    if (!lowering.isBound(whole))
      return lowering.giveUp(op, quotedName(op));
    if (whole.getType() == part.getType())
      lowering.bind(mlir::ValueRange(part), lowering.values(whole));
    else
      bindPartOfLane(lowering, whole, part, lane);
  }
}

bool runsOnOneLane(Operation *op) { return op->getParentOfType<WarpOp>() != nullptr; }

void addWarpSemantics(Semantics &semantics) {
  semantics.addForAnyType("gpu.warp_execute_on_lane_0", {"warp_size"}, lowerWarp);
  semantics.addForAnyType("gpu.yield", {}, &Lowering::exitRegion);
}

} // namespace assay
