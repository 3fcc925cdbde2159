#include "fuzz/generate/shaped/IndexingMaps.h"

#include "fuzz/generate/shaped/ShapedTypes.h"

using namespace mlir;

namespace assay::generate {

AffineMap projection(Draft &draft, unsigned loops, ArrayRef<int64_t> dims) {
  SmallVector<AffineExpr, 4> results;
  for (int64_t dim : dims)
    results.push_back(draft.builder.getAffineDimExpr(dim));
  return AffineMap::get(loops, 0, results, draft.builder.getContext());
}

AffineMap drawProjection(Draft &draft, unsigned loops, ArrayRef<int64_t> dims) {
  if (!draft.choices.chance(35))
    return projection(draft, loops, dims);
  Shape shuffled = drawPermutation(draft, dims.size());
  for (int64_t &position : shuffled)
    position = dims[position];
  return projection(draft, loops, shuffled);
}

Maps drawContraction(Draft &draft) {
  enum Operand : uint8_t { Lhs, Rhs, Accumulator };
  std::array<Shape, 3> dims;
  unsigned loops = 0;
  auto addLoop = [&](unsigned percent, std::initializer_list<Operand> operands) {
    if (!draft.choices.chance(percent))
      return;
    for (Operand operand : operands)
      dims[operand].push_back(loops);
    ++loops;
  };
  addLoop(20, {Lhs, Rhs, Accumulator});
  addLoop(70, {Lhs, Accumulator});
  addLoop(70, {Rhs, Accumulator});
  addLoop(100, {Lhs, Rhs});
  addLoop(12, {Lhs, Rhs});
  Maps maps;
  for (const Shape &each : dims)
    maps.push_back(drawProjection(draft, loops, each));
  return maps;
}

Shape shapeUnder(AffineMap map, ArrayRef<int64_t> ranges) {
  // Every expression grows with its loops, so the last iteration reaches the last element.
  Shape last(llvm::map_range(ranges, [](int64_t range) { return range - 1; }));
  return Shape(llvm::map_range(map.compose(last), [](int64_t index) { return index + 1; }));
}

void drawRanges(Draft &draft, ArrayRef<AffineMap> maps, Shape &ranges) {
  constexpr int64_t maxIterations = 2 * maxElements;
  SmallVector<int64_t *, 8> open;
  for (int64_t &range : ranges)
    if (ShapedType::isDynamic(range))
      *open.emplace_back(&range) = 1;
  auto isSmall = [&](AffineMap map) {
    return likelyElements(shapeUnder(map, ranges)) <= maxElements;
  };
  for (int64_t position : drawPermutation(draft, open.size())) {
    *open[position] = draft.choices.among({2, 1, 2, 2, 3, 3, 4});
    if (likelyElements(ranges) > maxIterations || !llvm::all_of(maps, isSmall))
      *open[position] = 1;
  }
}

} // namespace assay::generate
