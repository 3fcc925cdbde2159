// Sequences of perfect loop nests, in affine and in scf, that pass data on through a few buffers.
// Each nest is a kernel. Loop fusion, tiling and interchange look for such sequences.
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

/// The subscripts of an access, mostly of the iteration's own element.
static AffineMap drawSubscripts(Draft &draft, const Shape &shape) {
  Builder &builder = draft.builder;
  SmallVector<AffineExpr, 2> subscripts;
  for (auto [dim, size] : llvm::enumerate(shape)) {
    AffineExpr own = builder.getAffineDimExpr(dim);
    std::array forms = {own, builder.getAffineConstantExpr(size - 1), size - 1 - own,
                        (own + 1) % size, own.floorDiv(2)};
    subscripts.push_back(forms[draft.choices.weighted({12, 2, 2, 1, 1})]);
  }
  return AffineMap::get(shape.size(), 0, subscripts, builder.getContext());
}

static void fillAffineKernel(Draft &draft, const Shape &shape, ValueRange sources, Value target,
                             ValueRange counters) {
  for (Value source : sources)
    offerRead(draft,
              draft.create<affine::AffineLoadOp>(source, drawSubscripts(draft, shape), counters),
              source);
  Slot elementSlot = elementSlotOf(draft, target);
  offerAsElement(draft, draft.choices.among(counters), elementSlot.type);
  Value element = computeElement(draft, elementSlot);
  draft.create<affine::AffineStoreOp>(element, target, drawSubscripts(draft, shape), counters);
}

static void emitAffineNest(Draft &draft, ArrayRef<int64_t> sizes, Values counters,
                           function_ref<void(ValueRange)> fill) {
  if (sizes.empty())
    return fill(counters);
  Region body;
  buildPureBody(draft, body, sizes.front(), [&] {
    counters.push_back(addCounters(draft, sizes.front()).front());
    emitAffineNest(draft, sizes.drop_front(), counters, fill);
    draft.create<affine::AffineYieldOp>();
  });
  int64_t lower = draft.choices.chance(15) ? 1 : 0;
  int64_t step = draft.choices.chance(15) ? 2 : 1;
  draft.create<affine::AffineForOp>(lower, sizes.front(), step).getRegion().takeBody(body);
}

/// Runs `emit` for each kernel of a sequence. A kernel first reads what the previous one wrote.
static void emitKernelSequence(Draft &draft, const Shape &shape,
                               function_ref<void(ValueRange sources, Value target)> emit) {
  Slot element = defined(pickElementType(draft));
  Values buffers;
  for (unsigned count = draft.choices.between(2, 3); count > 0; --count)
    buffers.push_back(pickOfShape(draft, Container::MemRef, shape, element, [&](Value buffer) {
      return isWritable(draft, buffer) && !llvm::is_contained(buffers, buffer);
    }));
  Value written = buffers.front();
  for (unsigned count = draft.choices.between(1, 3); count > 0; --count) {
    Values sources = {written};
    if (draft.choices.chance(40))
      sources.push_back(draft.choices.among(buffers));
    written = draft.choices.among(buffers);
    emit(sources, written);
  }
  offerWithShape(draft, written, shape);
}

static void emitAffineKernels(Draft &draft) {
  Shape shape = drawNewShape(draft.choices, draft.choices.between(1, 2));
  emitKernelSequence(draft, shape, [&](ValueRange sources, Value target) {
    emitAffineNest(draft, shape, {}, [&](ValueRange counters) {
      fillAffineKernel(draft, shape, sources, target, counters);
    });
  });
}

/// To avoid races, an iteration reads only its own element of any buffer that may alias `target`.
static void fillParallelKernel(Draft &draft, const Shape &shape, ValueRange sources, Value target,
                               const Values &counters) {
  for (Value source : sources) {
    if (source != target && mayInterfere(draft, source, target))
      continue;
    bool isOwn = source == target || draft.choices.chance(70);
    emitElementLoad(draft, source, isOwn ? counters : pickIndices(draft, shape));
  }
  Slot elementSlot = elementSlotOf(draft, target);
  offerAsElement(draft, draft.choices.among(counters), elementSlot.type);
  draft.create<memref::StoreOp>(computeElement(draft, elementSlot), target, counters);
}

/// One loop over all of `sizes`, or a nest of them.
static void emitParallelNest(Draft &draft, ArrayRef<int64_t> sizes, ValueRange upper, Value zero,
                             Value one, Values counters, function_ref<void(const Values &)> fill) {
  if (sizes.empty())
    return fill(counters);
  size_t rank = draft.choices.chance(25) ? 1 : sizes.size();
  Region body;
  buildPureBody(draft, body, likelyElements(sizes.take_front(rank)), [&] {
    llvm::append_range(counters, addCounters(draft, sizes.take_front(rank)));
    emitParallelNest(draft, sizes.drop_front(rank), upper.drop_front(rank), zero, one, counters,
                     fill);
    draft.create<scf::ReduceOp>();
  });
  draft.create<scf::ParallelOp>(Values(rank, zero), upper.take_front(rank), Values(rank, one))
      .getRegion()
      .takeBody(body);
}

static void emitParallelKernels(Draft &draft) {
  Shape shape = drawNewShape(draft.choices, draft.choices.between(1, 2));
  Value zero = makeIndex(draft, 0);
  Value one = makeIndex(draft, 1);
  Values upper;
  bool varies = draft.choices.chance(30);
  for (int64_t size : shape)
    upper.push_back(varies ? makeIndexBetween(draft, 0, size) : makeIndex(draft, size));
  emitKernelSequence(draft, shape, [&](ValueRange sources, Value target) {
    emitParallelNest(draft, shape, upper, zero, one, {}, [&](const Values &counters) {
      fillParallelKernel(draft, shape, sources, target, counters);
    });
  });
}

void addAffineKernelEntries(Table &table) {
  table.add({{"affine.for", "affine.load", "affine.store", "memref.alloc"},
             canRunInParallel,
             30,
             emitAffineKernels});
}

void addScfKernelEntries(Table &table) {
  table.add({namesOf<scf::ParallelOp, memref::LoadOp, memref::StoreOp>(), canRunInParallel, 20,
             emitParallelKernels});
}

} // namespace assay::generate
