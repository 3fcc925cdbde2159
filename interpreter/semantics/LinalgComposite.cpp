// The ops of `linalg` that are not structured ops: packing and softmax.

#include "interpreter/semantics/Dialects.h"
#include "interpreter/semantics/ShapedRules.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace assay {
namespace {

using core::Reg;
using mlir::Operation;

/// How the dimensions of a packed tensor stand to those of the plain one.
class Tiling {
public:
  template <typename Op>
  Tiling(Lowering &lowering, Op op)
      : lowering(lowering), tiledDims(op.getInnerDimsPos()), order(op.getOuterDimsPerm()),
        tiles(positionsOf(lowering, mlir::getMixedValues(op.getStaticInnerTiles(),
                                                         op.getInnerTiles(), op.getContext()))) {}

  /// Undefined unless the packed sizes are just enough for the plain ones. Without `mayPad`, every
  /// tile must be full.
  void requireFit(Indices plain, Indices packed, bool mayPad) const {
    using enum core::Primitive;
    const Positions math(lowering);
    math.requireEqual(packed.take_back(tiles.size()), tiles);
    Registers outer(plain);
    for (const auto [dim, tile] : llvm::zip_equal(tiledDims, tiles)) {
      lowering.undefinedIf(lowering.apply(SLess, tile, math.constant(1)), "a tile is empty");
      if (!mayPad)
        math.requireEqual(lowering.apply(URem, plain[dim], tile), math.constant(0));
      outer[dim] =
          lowering.apply(UDiv, math.add(plain[dim], math.add(tile, math.constant(-1))), tile);
    }
    math.requireEqual(packed.drop_back(tiles.size()), permuted(outer));
  }

  Registers packedIndices(Indices plain) const {
    Registers outer(plain), inner;
    for (const auto [dim, tile] : llvm::zip_equal(tiledDims, tiles)) {
      outer[dim] = lowering.apply(core::Primitive::UDiv, plain[dim], tile);
      inner.push_back(lowering.apply(core::Primitive::URem, plain[dim], tile));
    }
    outer = permuted(outer);
    outer.append(inner);
    return outer;
  }

  Registers plainIndices(Indices packed) const {
    const Positions math(lowering);
    Registers plain(packed.drop_back(tiles.size()));
    for (const auto [place, dim] : llvm::enumerate(order))
      plain[dim] = packed[place];
    for (const auto [dim, tile, within] :
         llvm::zip_equal(tiledDims, tiles, packed.take_back(tiles.size())))
      plain[dim] = math.add(math.multiply(plain[dim], tile), within);
    return plain;
  }

private:
  Registers permuted(Indices outer) const {
    return order.empty() ? Registers(outer)
                         : llvm::map_to_vector<4>(order, [&](int64_t dim) { return outer[dim]; });
  }

  Lowering &lowering;
  llvm::ArrayRef<int64_t> tiledDims, order;
  Registers tiles;
};

/// Gives each element of the op's destination. That is a buffer, or the shape of the op's result.
void fillDestination(Lowering &lowering, Operation *op, const Shaped &destination,
                     llvm::function_ref<Reg(Indices)> compute) {
  if (destination.isBuffer())
    return forEachIndex(lowering, destination.sizes(),
                        [&](Indices indices) { destination.set(indices, compute(indices)); });
  Shaped::generate(lowering, destination.element, destination.sizes(), compute)
      .bindTo(op->getResult(0));
}

void lowerPack(Lowering &lowering, Operation *op) {
  auto pack = mlir::cast<mlir::linalg::PackOp>(op);
  const Shaped source(lowering, pack.getSource());
  const Shaped destination(lowering, pack.getDest());
  const Tiling tiling(lowering, pack);
  const mlir::Value padding = pack.getPaddingValue();
  tiling.requireFit(source.sizes(), destination.sizes(), static_cast<bool>(padding));
  fillDestination(lowering, op, destination, [&](Indices packed) {
    const Registers plain = tiling.plainIndices(packed);
    if (!padding)
      return source.get(plain);
    return computeIf(
        lowering, lowering.negate(source.isOutside(plain)), [&] { return source.get(plain); },
        lowering.value(padding));
  });
}

void lowerUnpack(Lowering &lowering, Operation *op) {
  auto unpack = mlir::cast<mlir::linalg::UnPackOp>(op);
  const Shaped source(lowering, unpack.getSource());
  const Shaped destination(lowering, unpack.getDest());
  const Tiling tiling(lowering, unpack);
  tiling.requireFit(destination.sizes(), source.sizes(), /*mayPad=*/true);
  fillDestination(lowering, op, destination,
                  [&](Indices plain) { return source.get(tiling.packedIndices(plain)); });
}

void lowerSoftmax(Lowering &lowering, Operation *op) {
  using enum core::Primitive;
  auto softmax = mlir::cast<mlir::linalg::SoftmaxOp>(op);
  const Shaped source(lowering, softmax.getInput());
  const Shaped destination(lowering, softmax.getOutput());
  const core::ScalarType type = source.element;
  if (!type.isFloat() || destination.element != type ||
      destination.isBuffer() == (op->getNumResults() == 1))
    return lowering.giveUpOnMisfit(op);
  Positions(lowering).requireEqual(source.sizes(), destination.sizes());
  const auto rowOf = [&](Indices indices) {
    Registers row(indices);
    row.erase(row.begin() + softmax.getDimension());
    return row;
  };
  const auto reduce = [&](const Shaped &terms, Combiner combiner) {
    const Shaped totals =
        Shaped::filled(lowering, neutralElement(lowering, combiner, type), rowOf(source.sizes()));
    forEachIndex(lowering, source.sizes(), [&](Indices indices) {
      const Reg total = combine(lowering, combiner, terms.get(indices), totals.get(rowOf(indices)));
      totals.set(rowOf(indices), allowRegrouping(lowering, combiner, total));
    });
    return totals;
  };
  const Shaped greatest = reduce(source, Combiner::MaxNumber);
  const Shaped powers = Shaped::generate(lowering, type, source.sizes(), [&](Indices indices) {
    return lowering.apply(FExp,
                          lowering.apply(FSub, source.get(indices), greatest.get(rowOf(indices))));
  });
  const Shaped sums = reduce(powers, Combiner::Add);
  fillDestination(lowering, op, destination, [&](Indices indices) {
    return lowering.apply(FDiv, powers.get(indices), sums.get(rowOf(indices)));
  });
}

} // namespace

void addLinalgCompositeSemantics(Semantics &semantics) {
  const KnownAttributes tiling{"outer_dims_perm", "inner_dims_pos", "static_inner_tiles"};
  semantics.addBulk("linalg.pack", tiling, lowerPack);
  semantics.addBulk("linalg.unpack", tiling, lowerUnpack);
  semantics.addBulk("linalg.softmax", {"dimension"}, lowerSoftmax);
}

} // namespace assay
