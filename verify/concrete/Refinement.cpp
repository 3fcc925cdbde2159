#include "verify/concrete/Refinement.h"

#include "interpreter/machine/Elements.h"

namespace assay {

using core::Marks;
using llvm::ArrayRef;
using IndexList = llvm::SmallVector<int64_t>;

/// Of the positions that were never written, in a constant say.
constexpr int64_t mostScanned = 1 << 16;

bool refines(const Value &input, const Value &output) {
  if (input.isPoison() || output.isPoison())
    return input.isPoison();
  return input.type == output.type &&
         (input.bits == output.bits ||
          (input.type.isNaN(input.bits) && input.type.isNaN(output.bits)));
}

static IndexList indicesAt(int64_t position, ArrayRef<int64_t> sizes) {
  IndexList indices(sizes.size());
  for (size_t dim = sizes.size(); dim-- > 0; position /= sizes[dim])
    indices[dim] = position % sizes[dim];
  return indices;
}

Value elementOf(const Value &value, int64_t position) {
  if (!value.elements)
    return value;
  Value element = value.elements->at(position);
  element.marks |= value.marks;
  return element;
}

static int doubtIn(const Value &before, const Value &after) {
  if (hasAny(before.marks | after.marks, Marks::Inexact))
    return 2;
  return hasAny(before.marks, Marks::Chosen) ? 1 : 0;
}

/// Returns whether the comparison is settled.
static bool compareElement(ElementComparison &result, Value before, Value after,
                           llvm::function_ref<IndexList()> indices) {
  if (refines(before, after))
    return false;
  const int doubt = doubtIn(before, after);
  if (!result.difference || doubt < doubtIn(result.difference->before, result.difference->after))
    result.difference = {indices(), std::move(before), std::move(after)};
  return doubt == 0;
}

ElementComparison compareArrays(const Value &input, const Value &output,
                                std::optional<ArrayRef<int64_t>> sizes) {
  ElementComparison result;
  if (input.elements == output.elements || *input.elements == *output.elements)
    return result;
  const std::optional<int64_t> count = sizes ? core::countElements(*sizes) : std::nullopt;
  std::vector<int64_t> positions = input.elements->changedPositions();
  llvm::append_range(positions, output.elements->changedPositions());
  if (!input.elements->hasSameBackground(*output.elements)) {
    const Value *before = input.elements->fill();
    const Value *after = output.elements->fill();
    // Among so many positions, one was not written.
    int64_t scanned = before && after ? static_cast<int64_t>(positions.size()) + 1 : mostScanned;
    scanned = std::min(scanned, count.value_or(scanned));
    llvm::append_range(positions, llvm::seq(scanned));
    result.isComplete = (before && (after || before->isPoison())) || count == scanned;
  }
  llvm::sort(positions);
  positions.erase(llvm::unique(positions), positions.end());

  for (const int64_t position : positions)
    if ((!count || (position >= 0 && position < *count)) &&
        compareElement(result, elementOf(input, position), elementOf(output, position),
                       [&] { return count ? indicesAt(position, *sizes) : IndexList{position}; }))
      break;
  return result;
}

ElementComparison compareViews(const Value &input, const View &inputView, const Value &output,
                               const View &outputView) {
  const ArrayRef<int64_t> sizes = inputView.layout.sizes;
  const int64_t count = core::countElements(sizes).value_or(0);
  ElementComparison result{.isComplete = count <= mostScanned};
  for (const int64_t number : llvm::seq(std::min(count, mostScanned))) {
    IndexList indices = indicesAt(number, sizes);
    if (compareElement(result, elementOf(input, inputView.positionOf(indices)),
                       elementOf(output, outputView.positionOf(indices)), [&] { return indices; }))
      break;
  }
  return result;
}

} // namespace assay
