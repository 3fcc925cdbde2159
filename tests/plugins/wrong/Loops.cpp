// Parallelizers whose dependence test overlooks one kind of dependence.
#include "tests/plugins/wrong/WrongPasses.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace assay::wrong {
namespace {

/// A load or a store in a loop, at `counter + offset` of a buffer of rank 1.
struct ShiftedAccess {
  Value buffer;
  int64_t offset;
  bool isStore;
};

std::optional<int64_t> offsetFrom(Value counter, Value index) {
  APInt offset;
  if (index == counter)
    return 0;
  if (auto sum = index.getDefiningOp<arith::AddIOp>();
      sum && sum.getLhs() == counter && matchPattern(sum.getRhs(), m_ConstantInt(&offset)))
    return offset.getSExtValue();
  return std::nullopt;
}

std::optional<int64_t> offsetFrom(Value counter, AffineMap map, ValueRange operands) {
  if (map.getNumDims() != 1 || operands.size() != 1 || operands.front() != counter)
    return std::nullopt;
  const AffineExpr rest = map.getResult(0) - getAffineDimExpr(0, map.getContext());
  const auto offset = dyn_cast<AffineConstantExpr>(simplifyAffineExpr(rest, 1, 0));
  return offset ? std::optional(offset.getValue()) : std::nullopt;
}

std::optional<ShiftedAccess> asShiftedAccess(Operation *op, Value counter) {
  if (!isa<memref::LoadOp, memref::StoreOp, affine::AffineLoadOp, affine::AffineStoreOp>(op))
    return std::nullopt;
  const bool isStore = op->getNumResults() == 0;
  const ValueRange address = op->getOperands().drop_front(isStore ? 1 : 0);
  if (cast<MemRefType>(address.front().getType()).getRank() != 1)
    return std::nullopt;
  const auto map = op->getAttrOfType<AffineMapAttr>("map");
  const std::optional<int64_t> offset =
      map ? offsetFrom(counter, map.getValue(), address.drop_front())
          : offsetFrom(counter, address.back());
  return offset ? std::optional<ShiftedAccess>({address.front(), *offset, isStore}) : std::nullopt;
}

/// Says whether an access that many elements after a store's keeps a loop sequential.
using DistanceTest = bool (*)(int64_t distance);

/// The test is right if `forbids` holds for every distance but zero.
bool looksParallel(Block &body, DistanceTest forbids) {
  SmallVector<ShiftedAccess> accesses;
  for (Operation &op : body.without_terminator()) {
    if (const std::optional<ShiftedAccess> access = asShiftedAccess(&op, body.getArgument(0)))
      accesses.push_back(*access);
    else if (!isMemoryEffectFree(&op))
      return false;
  }
  for (const ShiftedAccess &store : accesses)
    for (const ShiftedAccess &other : accesses)
      if (store.isStore && (other.buffer != store.buffer || forbids(other.offset - store.offset)))
        return false;
  return !accesses.empty();
}

void makeParallel(scf::ForOp loop) {
  IRRewriter rewriter(loop);
  auto parallel = scf::ParallelOp::create(rewriter, loop.getLoc(), loop.getLowerBound(),
                                          loop.getUpperBound(), loop.getStep());
  rewriter.eraseOp(loop.getBody()->getTerminator());
  rewriter.inlineBlockBefore(loop.getBody(), parallel.getBody()->getTerminator(),
                             parallel.getInductionVars());
  rewriter.eraseOp(loop);
}

auto parallelizing(DistanceTest forbids) {
  return [forbids](ModuleOp module) {
    module.walk([&](Operation *op) {
      if (!isa<scf::ForOp, affine::AffineForOp>(op) || op->getNumResults() != 0 ||
          !looksParallel(op->getRegion(0).front(), forbids))
        return;
      if (auto loop = dyn_cast<affine::AffineForOp>(op))
        (void)affine::affineParallelize(loop);
      else if (!cast<scf::ForOp>(op).getUnsignedCmp())
        makeParallel(cast<scf::ForOp>(op));
    });
  };
}

} // namespace

void addLoopsPasses() {
  addPass("parallelize-anti-dependence", "Overlooks a load of what a later iteration stores",
          parallelizing([](int64_t distance) { return distance < 0; }));
  addPass("parallelize-flow-dependence", "Overlooks a load of what an earlier iteration stores",
          parallelizing([](int64_t distance) { return distance > 0; }));
}

} // namespace assay::wrong
