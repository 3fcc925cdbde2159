// The ops that move vectors into and out of memrefs and tensors.
#include "fuzz/generate/Scalars.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/dialects/ShapedOps.h"
#include "fuzz/generate/shaped/Buffers.h"
#include "fuzz/generate/shaped/IndexingMaps.h"
#include "fuzz/generate/shaped/Indices.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace assay::generate {
namespace {

/// A part of a memref or a tensor that a vector covers.
struct Window {
  Value base;
  Values indices;
  Shape shape;

  VectorType type() const { return VectorType::get(shape, elementOf(base)); }
};

struct Transfer : Window {
  AffineMap map;
  ArrayAttr inBounds;
  Value mask;
  bool isMaskable = false;
};

} // namespace

/// A box that spans the last `rank` dimensions, and is within `least`.
static Window drawWindow(Draft &draft, Value base, const Shape &least, unsigned rank) {
  Window window{base, {}, {}};
  for (auto [dim, room] : llvm::enumerate(least)) {
    int64_t size = 1;
    if (dim + rank >= least.size())
      size = window.shape.emplace_back(draft.choices.chance(45) ? room
                                                                : draft.choices.between(1, room));
    window.indices.push_back(pickIndexBelow(draft, room - size + 1));
  }
  return window;
}

static Value pickStored(Draft &draft, const Window &window) {
  return pickOfShape(draft, Container::Vector, window.shape, elementSlotOf(draft, window.base));
}

/// Offers what `op` wrote to, and returns it: the result for a tensor, or `base` for a memref.
static Value offerWritten(Draft &draft, Operation *op, Value base) {
  if (op->getNumResults() == 0) {
    draft.markUnused(base);
    return base;
  }
  draft.offer(inheritShape(draft, op->getResult(0), base));
  return op->getResult(0);
}

static void accessPlainly(Draft &draft, Value base, const Shape &least, bool writes) {
  Window window =
      drawWindow(draft, base, least, least.size() > 1 && draft.choices.chance(25) ? 2 : 1);
  if (writes)
    offerWritten(draft,
                 draft.create<vector::StoreOp>(pickStored(draft, window), base, window.indices),
                 base);
  if (!writes || draft.choices.chance(25))
    offerRead(draft, draft.create<vector::LoadOp>(window.type(), base, window.indices), base);
}

static void accessMasked(Draft &draft, Value base, const Shape &least, bool writes) {
  Window window = drawWindow(draft, base, least, 1);
  Value mask;
  if (int64_t within = window.shape[0]; draft.choices.chance(35)) {
    // Masked-off lanes may lie past the end.
    window.shape[0] += draft.choices.between(1, 3);
    mask = draft.create<vector::CreateMaskOp>(window.type().clone(draft.builder.getI1Type()),
                                              ValueRange(pickIndexBelow(draft, within + 1)));
  } else {
    mask = pickMask(draft, window.shape);
  }
  Value vector = pickStored(draft, window);
  if (writes)
    offerWritten(draft, draft.create<vector::MaskedStoreOp>(base, window.indices, mask, vector),
                 base);
  else
    offerRead(draft,
              draft.create<vector::MaskedLoadOp>(window.type(), base, window.indices, mask, vector),
              base);
}

static void accessPacked(Draft &draft, Value base, const Shape &least, bool writes) {
  const Window window = drawWindow(draft, base, least, 1);
  const Value mask = pickMask(draft, window.shape);
  const Value vector = pickStored(draft, window);
  if (writes)
    offerWritten(
        draft,
        draft.create<vector::CompressStoreOp>(base, window.indices, mask, vector, IntegerAttr()),
        base);
  else
    offerRead(draft,
              draft.create<vector::ExpandLoadOp>(window.type(), base, window.indices, mask, vector),
              base);
}

static void accessScattered(Draft &draft, Value base, const Shape &least, bool writes) {
  Window window = drawWindow(draft, base, least, 1);
  int64_t span = window.shape[0];
  Type offsetType =
      draft.choices.chance(50) ? Type(draft.builder.getI32Type()) : draft.builder.getIndexType();
  Value offsets;
  if (!writes && draft.choices.chance(50)) {
    window.shape = drawShape(draft, 1, 2);
    offsets = applyWithConstant(
        draft, "arith.remui",
        pickOfShape(draft, Container::Vector, window.shape, defined(offsetType)), span);
  } else {
    // No two lanes may write one element.
    Shape order = draft.choices.chance(30) ? firstNumbers(span) : drawPermutation(draft, span);
    SmallVector<Attribute, 8> elements;
    for (int64_t offset : order)
      elements.push_back(numberAttribute(draft, offsetType, offset));
    offsets =
        makeConstant(draft, DenseElementsAttr::get(VectorType::get(span, offsetType), elements));
  }
  Value mask = pickMask(draft, window.shape);
  Value vector = pickStored(draft, window);
  if (!writes)
    return offerRead(
        draft,
        draft.create<vector::GatherOp>(window.type(), base, window.indices, offsets, mask, vector),
        base);
  Type result = isa<TensorType>(base.getType()) ? base.getType() : nullptr;
  offerWritten(draft,
               draft.create<vector::ScatterOp>(result, base, window.indices, offsets, mask, vector),
               base);
}

static Transfer drawTransfer(Draft &draft, Value base, const Shape &least, bool mayBroadcast) {
  Choices &choices = draft.choices;
  unsigned rank = std::min<unsigned>(least.size(), choices.weighted({1, 12, 9, 2}));
  Shape dims =
      choices.chance(35) ? drawPermutation(draft, least.size()) : firstNumbers(least.size());
  Transfer transfer;
  transfer.base = base;
  Shape starts = least;
  SmallVector<AffineExpr, 4> results;
  SmallVector<bool, 4> inBounds;
  for (int64_t dim : ArrayRef(dims).take_back(rank)) {
    bool staysInside = !choices.chance(35) || 2 * likelyElements(transfer.shape) > maxElements;
    int64_t room = std::min(least[dim] + (staysInside ? 0 : 2),
                            std::max<int64_t>(maxElements / likelyElements(transfer.shape), 1));
    int64_t size =
        transfer.shape.emplace_back(choices.chance(45) ? room : choices.between(1, room));
    if (staysInside)
      starts[dim] -= size - 1;
    results.push_back(draft.builder.getAffineDimExpr(dim));
    inBounds.push_back(staysInside && !choices.chance(30));
  }
  bool broadcasts =
      mayBroadcast && 2 * likelyElements(transfer.shape) <= maxElements && choices.chance(20);
  if (broadcasts) {
    unsigned position = choices.between(0, rank);
    transfer.shape.insert(transfer.shape.begin() + position, 2);
    results.insert(results.begin() + position, draft.builder.getAffineConstantExpr(0));
    inBounds.insert(inBounds.begin() + position, true);
  }
  transfer.indices = pickIndices(draft, starts);
  transfer.map = AffineMap::get(least.size(), 0, results, base.getContext());
  transfer.inBounds = draft.builder.getBoolArrayAttr(inBounds);
  if (rank != 0 && choices.chance(20))
    transfer.mask =
        pickMask(draft, vector::inferTransferOpMaskType(transfer.type(), transfer.map).getShape());
  transfer.isMaskable = rank != 0 && !transfer.mask;
  return transfer;
}

static Value createRead(Draft &draft, const Transfer &transfer) {
  Value padding = pickOperand(draft, defined(elementOf(transfer.base)));
  Operation *op =
      draft.create<vector::TransferReadOp>(transfer.type(), transfer.base, transfer.indices,
                                           transfer.map, padding, transfer.mask, transfer.inBounds);
  if (isa<MemRefType>(transfer.base.getType()) && draft.mix.shaped.memoryMayHoldPoison)
    draft.markPoison(op->getResult(0));
  return (transfer.isMaskable ? maybeMask(draft, op) : op)->getResult(0);
}

static void accessByTransfer(Draft &draft, Value base, const Shape &least, bool writes) {
  Transfer transfer = drawTransfer(draft, base, least, /*mayBroadcast=*/!writes);
  if (!writes)
    return draft.offer(createRead(draft, transfer));
  // Forwarding and dead-store patterns look for reads and writes at the same indices.
  for (unsigned count = draft.choices.chance(15) ? 2 : 1; count > 0; --count) {
    Value vector =
        draft.choices.chance(20) ? createRead(draft, transfer) : pickStored(draft, transfer);
    Operation *op = draft.create<vector::TransferWriteOp>(vector, transfer.base, transfer.indices,
                                                          AffineMapAttr::get(transfer.map),
                                                          transfer.mask, transfer.inBounds);
    draft.markUsed(transfer.base);
    transfer.base =
        offerWritten(draft, transfer.isMaskable ? maybeMask(draft, op) : op, transfer.base);
  }
  if (draft.choices.chance(30))
    draft.offer(
        createRead(draft, draft.choices.chance(30)
                              ? drawTransfer(draft, transfer.base, least, /*mayBroadcast=*/true)
                              : transfer));
}

void addVectorMemoryEntries(Table &table) {
  using Access = void (*)(Draft &, Value, const Shape &, bool writes);
  auto add = [&](StringRef read, StringRef write, unsigned weight, Access access,
                 ShapedConstraints wanted, unsigned share = 100) {
    StringRef container = wanted.container == Container::MemRef ? "memref.alloc" : "tensor.cast";
    if (wanted.container == Container::MemRef && access != accessScattered)
      wanted.element = fillsItsBytes;
    for (bool writes : {false, true}) {
      wanted.isWritable = writes;
      table.add({{writes ? write : read, container},
                 needsType(wanted.element),
                 weight,
                 [=](Draft &draft) {
                   withElements(draft, wanted, [&](Value base, const Shape &least) {
                     access(draft, base, least, writes);
                   });
                 },
                 Role::Statement,
                 share});
    }
  };
  ShapedConstraints rows = {.container = Container::MemRef, .minRank = 1, .hasUnitStride = true};
  add("vector.load", "vector.store", 14, accessPlainly, rows);
  add("vector.maskedload", "vector.maskedstore", 9, accessMasked, rows);
  add("vector.expandload", "vector.compressstore", 18, accessPacked, rows, table.uncommonShare);
  for (Container container : {Container::MemRef, Container::Tensor}) {
    rows.container = container;
    add("vector.gather", "vector.scatter", 6, accessScattered, rows);
    add("vector.transfer_read", "vector.transfer_write", 24, accessByTransfer, {container});
  }
}

} // namespace assay::generate
