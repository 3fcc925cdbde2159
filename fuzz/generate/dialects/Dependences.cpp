// Loops that load from one buffer and store to the same or another, at subscripts that are linear
// in the counter. Their iterations may or may not depend on each other, which is what a dependence
// test must work out. The same body occurs in every kind of loop.
#include "fuzz/generate/Rates.h"
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/PureBodies.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;

namespace assay::generate {
namespace {

/// The element `stride * counter + offset` of a buffer of rank 1.
struct LinearAccess {
  Value buffer;
  int64_t stride;
  int64_t offset;

  int64_t positionAt(int64_t counter) const { return stride * counter + offset; }
};

/// Each iteration from 0 to `trips` - 1 does the loads, and then the store.
struct LinearLoop {
  int64_t trips;
  SmallVector<LinearAccess, 2> loads;
  LinearAccess store;
};

enum class LoopDialect : uint8_t { Scf, Affine };

} // namespace

static LinearAccess drawLinearAccess(Draft &draft, Value buffer, int64_t size, int64_t trips) {
  int64_t stride = draft.choices.among({1, 1, 1, 1, 1, -1, 2, 0});
  if (std::abs(stride) * (trips - 1) >= size)
    stride = 1;
  const int64_t reach = std::abs(stride) * (trips - 1);
  return {buffer, stride, draft.choices.below(size - reach) + (stride < 0 ? reach : 0)};
}

static LinearLoop drawLinearLoop(Draft &draft) {
  const int64_t size = drawShape(draft, 1, 1).front();
  const Slot element = defined(pickElementType(draft));
  const Value target = pickOfShape(draft, Container::MemRef, size, element,
                                   [&](Value buffer) { return isWritable(draft, buffer); });
  const int64_t trips = draft.choices.between((size + 1) / 2, size);
  LinearLoop loop{trips, {}, drawLinearAccess(draft, target, size, trips)};
  for (unsigned count = draft.choices.between(1, 2); count > 0; --count) {
    const Value source =
        draft.choices.chance(40) ? pickOfShape(draft, Container::MemRef, size, element) : target;
    loop.loads.push_back(draft.choices.chance(35)
                             ? LinearAccess{source, loop.store.stride, loop.store.offset}
                             : drawLinearAccess(draft, source, size, trips));
  }
  return loop;
}

/// Whether one iteration may access what another stores.
static bool mayCarryDependence(const Draft &draft, const LinearLoop &loop) {
  const auto conflicts = [&](const LinearAccess &access) {
    if (access.buffer != loop.store.buffer)
      return mayInterfere(draft, access.buffer, loop.store.buffer);
    for (const int64_t first : llvm::seq(loop.trips))
      for (const int64_t second : llvm::seq(loop.trips))
        if (first != second && access.positionAt(first) == loop.store.positionAt(second))
          return true;
    return false;
  };
  return conflicts(loop.store) || llvm::any_of(loop.loads, conflicts);
}

static AffineMap subscriptMapOf(Draft &draft, const LinearAccess &access) {
  return AffineMap::get(1, 0, draft.builder.getAffineDimExpr(0) * access.stride + access.offset);
}

static Value makeSubscript(Draft &draft, const LinearAccess &access, Value counter) {
  if (access.stride == 0)
    return makeIndex(draft, access.offset);
  if (access.stride == -1)
    return compute(draft, Arithmetic::Sub, makeIndex(draft, access.offset), counter);
  if (access.stride != 1)
    counter = draft.create<arith::MulIOp>(counter, makeIndex(draft, access.stride));
  return access.offset == 0 ? counter : compute(draft, Arithmetic::Add, counter, access.offset);
}

static void fillLinearBody(Draft &draft, const LinearLoop &loop, LoopDialect dialect) {
  const Value counter = addCounters(draft, loop.trips).front();
  for (const LinearAccess &load : loop.loads) {
    if (dialect == LoopDialect::Scf)
      emitElementLoad(draft, load.buffer, makeSubscript(draft, load, counter));
    else
      offerRead(
          draft,
          draft.create<affine::AffineLoadOp>(load.buffer, subscriptMapOf(draft, load), counter),
          load.buffer);
  }
  const Value target = loop.store.buffer;
  const Slot slot = elementSlotOf(draft, target);
  if (draft.choices.chance(50))
    offerAsElement(draft, counter, slot.type);
  const Value element = computeElement(draft, slot);
  if (dialect == LoopDialect::Scf)
    draft.create<memref::StoreOp>(element, target, makeSubscript(draft, loop.store, counter));
  else
    draft.create<affine::AffineStoreOp>(element, target, subscriptMapOf(draft, loop.store),
                                        counter);
}

/// Returns the op, without its body, and the name of that body's terminator.
static std::pair<Operation *, StringRef> createLinearLoop(Draft &draft, int64_t trips,
                                                          LoopDialect dialect, bool isParallel) {
  if (dialect == LoopDialect::Affine)
    return {isParallel ? draft.create<affine::AffineParallelOp>(
                             TypeRange(), ArrayRef<arith::AtomicRMWKind>(), ArrayRef(trips))
                       : draft.create<affine::AffineForOp>(0, trips).getOperation(),
            affine::AffineYieldOp::getOperationName()};
  const Value lower = makeIndex(draft, 0);
  const Value upper = drawUpperBound(draft, trips);
  const Value step = makeIndex(draft, 1);
  if (isParallel)
    return {draft.create<scf::ParallelOp>(lower, upper, step), scf::ReduceOp::getOperationName()};
  return {draft.create<scf::ForOp>(lower, upper, step), scf::YieldOp::getOperationName()};
}

static void emitLinearLoop(Draft &draft, LoopDialect dialect) {
  const LinearLoop loop = drawLinearLoop(draft);
  const bool isParallel = draft.choices.chance(rates::parallelLoops) &&
                          (!mayCarryDependence(draft, loop) || draft.takesRisk());
  const auto [op, terminator] = createLinearLoop(draft, loop.trips, dialect, isParallel);
  Region body;
  buildPureBody(draft, body, loop.trips, [&] {
    fillLinearBody(draft, loop, dialect);
    draft.create(terminator, {}, {});
  });
  op->getRegion(0).takeBody(body);
  draft.markUnused(loop.store.buffer);
}

void addAffineDependenceEntries(Table &table) {
  table.add(
      {.ops = {"affine.for", "affine.parallel", "affine.load", "affine.store", "memref.alloc"},
       .precondition = canRunInParallel,
       .weight = 50,
       .emit = [](Draft &draft) { emitLinearLoop(draft, LoopDialect::Affine); },
       .share = rates::dependenceModules});
}

void addScfDependenceEntries(Table &table) {
  table.add({.ops = namesOf<scf::ForOp, scf::ParallelOp, memref::LoadOp, memref::StoreOp>(),
             .precondition = canRunInParallel,
             .weight = 70,
             .emit = [](Draft &draft) { emitLinearLoop(draft, LoopDialect::Scf); },
             .share = rates::dependenceModules});
}

} // namespace assay::generate
