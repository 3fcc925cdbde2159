// The ops of linalg that are not structured ops, on tensors of static shape.
#include "fuzz/generate/Operands.h"
#include "fuzz/generate/dialects/Dialects.h"
#include "fuzz/generate/shaped/ShapedOperands.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;

namespace assay::generate {

static Value makeEmpty(Draft &draft, ShapedType type) {
  return draft.create<tensor::EmptyOp>(type.getShape(), type.getElementType());
}

/// Packs a tensor, and mostly unpacks it again.
static void emitPack(Draft &draft) {
  const Value source = pickStaticTensor(
      draft, {.container = Container::Tensor, .minRank = 1, .maxRank = 2, .hasRoom = true});
  const unsigned rank = rankOf(source);
  Shape dims = drawPermutation(draft, rank);
  dims.truncate(draft.choices.between(1, rank));
  const Shape outer = draft.choices.chance(40) ? drawPermutation(draft, rank) : Shape();
  Shape sizes;
  bool pads = draft.choices.chance(20);
  for (const int64_t dim : dims)
    pads |= typeOf(source).getDimSize(dim) % sizes.emplace_back(draft.choices.between(1, 3)) != 0;
  const auto tiles = getAsIndexOpFoldResult(source.getContext(), sizes);
  const std::optional<Value> padding =
      pads ? std::optional(pickOperand(draft, anyOf(elementOf(source)))) : std::nullopt;
  const Value blank =
      makeEmpty(draft, linalg::PackOp::inferPackedType(cast<RankedTensorType>(source.getType()),
                                                       sizes, dims, outer));
  const Value packed = draft.create<linalg::PackOp>(source, blank, dims, tiles, padding, outer);
  if (draft.choices.chance(60))
    draft.offer(packed);
  if (!draft.awaitsUse(packed) || draft.choices.chance(50))
    draft.offer(draft.create<linalg::UnPackOp>(packed, makeEmpty(draft, typeOf(source)), dims,
                                               tiles, outer));
}

static void emitSoftmax(Draft &draft) {
  const Value source = pickStaticTensor(
      draft, {.container = Container::Tensor, .minRank = 1, .element = isMachineFloat});
  const Value blank = makeEmpty(draft, typeOf(source));
  draft.offerResults(draft.create<linalg::SoftmaxOp>(source.getType(), source, blank,
                                                     draft.choices.below(rankOf(source))));
}

void addLinalgCompositeEntries(Table &table) {
  table.add({.ops = namesOf<linalg::PackOp, linalg::UnPackOp, tensor::EmptyOp>(),
             .precondition = always,
             .weight = 40,
             .emit = emitPack,
             .share = table.uncommonShare});
  table.add({.ops = {"linalg.softmax", "tensor.empty", "math.exp"},
             .precondition = needsType(isMachineFloat),
             .weight = 30,
             .emit = emitSoftmax,
             .share = table.uncommonShare});
}

} // namespace assay::generate
