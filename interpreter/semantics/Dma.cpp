// The `dma_start` and `dma_wait` ops of `affine` and `memref`. A transfer has semantics if the next
// op waits for it, since nothing can then see it under way.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/TypeUtilities.h"

namespace assay {
namespace {

namespace affine = mlir::affine;
namespace memref = mlir::memref;
using core::Reg;
using mlir::Operation;

bool waitsFor(affine::AffineDmaWaitOp wait, affine::AffineDmaStartOp start) {
  return wait.getTagMap() == start.getTagMap();
}
bool waitsFor(memref::DmaWaitOp, memref::DmaStartOp) { return true; }

template <typename Start, typename Wait>
bool isAwaitedAtOnce(Lowering &lowering, Operation *op) {
  auto start = mlir::dyn_cast_if_present<Start>(op);
  auto wait = start ? mlir::dyn_cast_if_present<Wait>(op->getNextNode()) : nullptr;
  // Which side a stride applies to follows from what the memory spaces mean.
  return wait && lowering.hasSemantics(start) && lowering.hasSemantics(wait) &&
         !start.isStrided() && waitsFor(wait, start) &&
         wait.getTagMemRef() == start.getTagMemRef() &&
         llvm::equal(wait.getTagIndices(), start.getTagIndices()) &&
         wait.getNumElements() == start.getNumElements() &&
         llvm::all_of(
             std::array{start.getSrcMemRef(), start.getDstMemRef()}, [&](mlir::Value buffer) {
               const auto type = mlir::cast<mlir::MemRefType>(buffer.getType());
               return type.getLayout().isIdentity() &&
                      type.getElementType() == mlir::getElementTypeOrSelf(start.getSrcMemRef());
             });
}

std::pair<Registers, Registers> endsOf(Lowering &lowering, affine::AffineDmaStartOp start) {
  return {affinePositions(lowering, start.getSrcMap(), start.getSrcIndices()),
          affinePositions(lowering, start.getDstMap(), start.getDstIndices())};
}
std::pair<Registers, Registers> endsOf(Lowering &lowering, memref::DmaStartOp start) {
  return {positionsOf(lowering, start.getSrcIndices()),
          positionsOf(lowering, start.getDstIndices())};
}

template <typename Start, typename Wait>
void addTransfer(Semantics &semantics, const KnownAttributes &known) {
  semantics.addBulk(Start::getOperationName(), known, [](Lowering &lowering, Operation *op) {
    if (!isAwaitedAtOnce<Start, Wait>(lowering, op))
      return lowering.lowerOpaque(op, "a " + quotedName(op) +
                                          " that is strided, or is not awaited at once");
    auto start = mlir::cast<Start>(op);
    const Shaped source(lowering, start.getSrcMemRef());
    const Shaped target(lowering, start.getDstMemRef());
    const std::pair<Registers, Registers> ends = endsOf(lowering, start);
    const Registers count = positionsOf(lowering, mlir::ValueRange(start.getNumElements()));
    storeVector(lowering, target, ends.second, loadVector(lowering, source, ends.first, count));
  });
  semantics.addShaped(Wait::getOperationName(), known, [](Lowering &lowering, Operation *op) {
    if (!isAwaitedAtOnce<Start, Wait>(lowering, op->getPrevNode()))
      lowering.lowerOpaque(op, "a " + quotedName(op) + " that does not follow its transfer");
  });
}

} // namespace

void addDmaSemantics(Semantics &semantics) {
  addTransfer<affine::AffineDmaStartOp, affine::AffineDmaWaitOp>(semantics,
                                                                 {"src_map", "dst_map", "tag_map"});
  addTransfer<memref::DmaStartOp, memref::DmaWaitOp>(semantics, {});
}

} // namespace assay
