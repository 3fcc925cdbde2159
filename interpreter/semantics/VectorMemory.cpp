// The ops of `vector` that read and write memrefs and tensors.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"
#include "interpreter/semantics/VectorMask.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace assay {

namespace vector = mlir::vector;
using core::Reg;
using mlir::Operation;

static Registers sizesOf(Lowering &lowering, mlir::VectorType type) {
  return Positions(lowering).constants(type.getShape());
}

static void lowerVectorLoad(Lowering &lowering, Operation *op) {
  auto load = mlir::cast<vector::LoadOp>(op);
  loadVector(lowering, Shaped(lowering, load.getBase()), positionsOf(lowering, load.getIndices()),
             sizesOf(lowering, load.getVectorType()))
      .bindTo(load);
}

static void lowerVectorStore(Lowering &lowering, Operation *op) {
  auto store = mlir::cast<vector::StoreOp>(op);
  storeVector(lowering, Shaped(lowering, store.getBase()),
              positionsOf(lowering, store.getIndices()), Shaped(lowering, store.getValueToStore()));
}

static void lowerMaskedLoad(Lowering &lowering, Operation *op) {
  auto load = mlir::cast<vector::MaskedLoadOp>(op);
  const Shaped mask(lowering, load.getMask());
  const Shaped rest(lowering, load.getPassThru());
  loadVector(lowering, Shaped(lowering, load.getBase()), positionsOf(lowering, load.getIndices()),
             rest.sizes(), &mask, &rest)
      .bindTo(load);
}

static void lowerMaskedStore(Lowering &lowering, Operation *op) {
  auto store = mlir::cast<vector::MaskedStoreOp>(op);
  const Shaped mask(lowering, store.getMask());
  storeVector(lowering, Shaped(lowering, store.getBase()),
              positionsOf(lowering, store.getIndices()), Shaped(lowering, store.getValueToStore()),
              &mask);
}

/// The indices of one lane of a gather or a scatter.
static Registers scatteredIndices(Lowering &lowering, Indices start, Reg step) {
  const Positions math(lowering);
  Registers indices(start);
  if (!indices.empty())
    indices.back() = math.add(indices.back(), math.fromIndex(step));
  return indices;
}

static void lowerGather(Lowering &lowering, Operation *op) {
  auto gather = mlir::cast<vector::GatherOp>(op);
  const Shaped base(lowering, gather.getBase());
  const Shaped steps(lowering, gather.getIndices());
  const Shaped rest(lowering, gather.getPassThru());
  const Lanes lanes(lowering, op, gather.getMask());
  const Registers start = positionsOf(lowering, gather.getOffsets());
  Shaped::generate(lowering, base.element, rest.sizes(), [&](Indices lane) {
    const auto load = [&] {
      return base.load(scatteredIndices(lowering, start, steps.get(lane)), Reach::Whole);
    };
    return computeIf(lowering, lanes.isActive(lane), load, rest.get(lane));
  }).bindTo(gather);
}

static void lowerScatter(Lowering &lowering, Operation *op) {
  auto scatter = mlir::cast<vector::ScatterOp>(op);
  const mlir::Type baseType = scatter.getBase().getType();
  if (op->getNumResults() == 0 ? mlir::isa<mlir::TensorType>(baseType)
                               : op->getResult(0).getType() != baseType)
    return lowering.giveUpOnMisfit(op);
  const Shaped base = Shaped(lowering, scatter.getBase()).writable();
  const Shaped steps(lowering, scatter.getIndices());
  const Shaped values(lowering, scatter.getValueToStore());
  const Lanes lanes(lowering, op, scatter.getMask());
  const Registers start = positionsOf(lowering, scatter.getOffsets());
  const Reg isWritten = lowering.filledArray(lowering.boolean(false));
  forEachIndex(lowering, values.sizes(), [&](Indices lane) {
    runIf(lowering, lanes.isActive(lane), [&] {
      const Registers indices = scatteredIndices(lowering, start, steps.get(lane));
      base.store(indices, values.get(lane), Reach::Whole);
      const Reg position = base.positionOf(indices);
      lowering.undefinedIf(lowering.getElement(isWritten, position),
                           "two lanes of a scatter have one index");
      lowering.setElement(isWritten, position, lowering.boolean(true));
    });
  });
  if (!base.isBuffer())
    base.bindTo(op->getResult(0));
}

namespace {

/// Which element of its base a lane of a transfer stands for.
class Transfer {
public:
  Transfer(Lowering &lowering, mlir::VectorTransferOpInterface op, const Shaped &base)
      : lowering(lowering), op(op), base(base), lanes(lowering, op, op.getMask()),
        start(positionsOf(lowering, op.getIndices())) {}

  struct Access {
    Registers indices;
    Reg happens;
  };

  Access accessFor(Indices lane) {
    const Positions math(lowering);
    Access access{start, lowering.boolean(true)};
    // The mask has the dimensions that are not broadcast, in the order of the base.
    std::map<unsigned, Reg> maskIndices;
    for (const auto [dim, result] : llvm::enumerate(op.getPermutationMap().getResults())) {
      const auto source = mlir::dyn_cast<mlir::AffineDimExpr>(result);
      if (!source)
        continue;
      Reg &index = access.indices[source.getPosition()];
      index = math.add(index, lane[dim]);
      maskIndices[source.getPosition()] = lane[dim];
      if (!op.isDimInBounds(dim))
        access.happens =
            math.andAlso(access.happens, lowering.apply(core::Primitive::SLess, index,
                                                        base.sizes()[source.getPosition()]));
    }
    const Reg isActive = lanes.isActive(llvm::to_vector(llvm::make_second_range(maskIndices)));
    access.happens = math.andAlso(isActive, access.happens);
    return access;
  }

private:
  Lowering &lowering;
  mlir::VectorTransferOpInterface op;
  const Shaped &base;
  Lanes lanes;
  Registers start;
};

} // namespace

/// A transfer may also reinterpret the bits of its elements.
static bool changesElementType(Lowering &lowering, mlir::VectorTransferOpInterface op) {
  if (op.getShapedType().getElementType() == op.getVectorType().getElementType())
    return false;
  lowering.giveUp(op, "a transfer that changes the element type");
  return true;
}

static void lowerTransferRead(Lowering &lowering, Operation *op) {
  auto read = mlir::cast<vector::TransferReadOp>(op);
  if (changesElementType(lowering, read))
    return;
  const Shaped base(lowering, read.getBase());
  Transfer transfer(lowering, read, base);
  Shaped::generate(lowering, base.element, sizesOf(lowering, read.getVectorType()),
                   [&](Indices lane) {
                     const Transfer::Access access = transfer.accessFor(lane);
                     const auto load = [&] { return base.load(access.indices); };
                     const Reg padding = lowering.value(read.getPadding());
                     return base.isBuffer() ? computeIf(lowering, access.happens, load, padding)
                                            : lowering.select(access.happens, load(), padding);
                   })
      .bindTo(read);
}

static void lowerTransferWrite(Lowering &lowering, Operation *op) {
  auto write = mlir::cast<vector::TransferWriteOp>(op);
  if (changesElementType(lowering, write))
    return;
  const Shaped base = Shaped(lowering, write.getBase()).writable();
  const Shaped values(lowering, write.getValueToStore());
  Transfer transfer(lowering, write, base);
  forEachIndex(lowering, values.sizes(), [&](Indices lane) {
    const Transfer::Access access = transfer.accessFor(lane);
    if (base.isBuffer())
      return runIf(lowering, access.happens, [&] { base.store(access.indices, values.get(lane)); });
    const Reg misses = Positions(lowering).andAlso(access.happens, base.isOutside(access.indices));
    // A later read at the same place may be folded to the vector, where it would have been padded.
    if (lowering.model().keepsPromises)
      lowering.excludedIf(misses, "a transfer writes outside its tensor");
    base.spoilIf(misses);
    const Reg value = values.get(lane);
    base.set(access.indices, lowering.select(access.happens, value, base.get(access.indices)));
  });
  if (!base.isBuffer())
    base.bindTo(write.getResult());
}

void addVectorMemorySemantics(Semantics &semantics) {
  semantics.addShaped("vector.load", {"nontemporal"}, lowerVectorLoad);
  semantics.addShaped("vector.store", {"nontemporal"}, lowerVectorStore);
  semantics.addShaped("vector.maskedload", {}, lowerMaskedLoad);
  semantics.addShaped("vector.maskedstore", {}, lowerMaskedStore);
  semantics.addShaped("vector.gather", {}, lowerGather);
  semantics.addShaped("vector.scatter", {}, lowerScatter);
  semantics.addShaped("vector.transfer_read", {"permutation_map", "in_bounds"}, lowerTransferRead);
  semantics.addShaped("vector.transfer_write", {"permutation_map", "in_bounds"},
                      lowerTransferWrite);
}

} // namespace assay
