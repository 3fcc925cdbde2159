#include "verify/testing/Refinement.h"

#include "interpreter/machine/RoundingErrors.h"
#include "interpreter/machine/Value.h"

#include <cmath>
#include <ranges>

namespace assay {

using core::Taint;
using llvm::ArrayRef;
using IndexList = llvm::SmallVector<int64_t>;

/// How many positions that were never written, as in a constant, are compared at most.
constexpr int64_t mostScanned = 1 << 16;

bool refines(const Value &input, const Value &output) {
  if (input.isPoison() || output.isPoison())
    return input.isPoison();
  if (hasAny(input.taint | output.taint, Taint::Symbolic))
    return hasAny(input.taint, Taint::Symbolic) && hasAny(output.taint, Taint::Symbolic) &&
           input.bits == output.bits;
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
  element.taint |= value.taint;
  if (hasAny(value.taint, Taint::Inexact))
    element.error = std::numeric_limits<float>::infinity();
  return element;
}

Uncertainty uncertaintyOf(Taint input, Taint output) {
  if (hasAny(input | output, Taint::Inexact))
    return core::isRounded(input | output) ? Uncertainty::Rounding : Uncertainty::Unmodelled;
  return hasAny(input, Taint::Chosen) ? Uncertainty::Choice : Uncertainty::None;
}

Uncertainty FloatTolerance::uncertaintyOf(const Value &input, const Value &output) const {
  const Uncertainty uncertainty = assay::uncertaintyOf(input.taint, output.taint);
  if (uncertainty != Uncertainty::Rounding || !input.type.isFloat() || input.type != output.type)
    return uncertainty;
  const double before = input.type.toFloat(input.bits).convertToDouble();
  const double after = output.isPoison() ? NAN : output.type.toFloat(output.bits).convertToDouble();
  if (!std::isfinite(before))
    return uncertainty;
  const double distance = std::isfinite(after) ? std::abs(before - after) : INFINITY;
  const double magnitude = std::max(std::abs(before), std::isfinite(after) ? std::abs(after) : 0);
  const double tolerance = toleranceAt(input.type, relative);
  if (distance <= tolerance * magnitude)
    return Uncertainty::WithinTolerance;
  if (!hasErrorBounds || std::isinf(input.error))
    return uncertainty;
  if (distance > double{input.error} + output.error + tolerance * magnitude &&
      !std::isinf(output.error))
    return hasAny(input.taint, Taint::Chosen) ? Uncertainty::Choice : Uncertainty::None;
  if (distance > 2.0 * input.error + tolerance * magnitude)
    return Uncertainty::LostPrecision;
  // Cancellation leaves small results far apart for their size. Wide bounds explain anything.
  constexpr double slack = 8;
  return distance <= slack * tolerance * std::max(magnitude, 1.0) ? Uncertainty::WithinTolerance
                                                                  : uncertainty;
}

static void include(DifferingElements &extent, ArrayRef<int64_t> indices) {
  if (extent.count++ == 0)
    extent.lowest = extent.highest = IndexList(indices);
  for (auto [low, high, index] : llvm::zip_equal(extent.lowest, extent.highest, indices)) {
    low = std::min(low, index);
    high = std::max(high, index);
  }
}

/// Returns whether the element shows a fault.
static bool compareElement(ElementComparison &result, Value before, Value after,
                           FloatTolerance tolerance, llvm::function_ref<IndexList()> indices) {
  if (refines(before, after))
    return false;
  const Uncertainty uncertainty = tolerance.uncertaintyOf(before, after);
  result.isRounded |= uncertainty == Uncertainty::Rounding;
  if (!result.difference || uncertainty < result.difference->uncertainty) {
    result.difference = {indices(), std::move(before), std::move(after), uncertainty};
    result.extent.count = 0;
  }
  if (uncertainty == result.difference->uncertainty)
    include(result.extent, indices());
  return uncertainty == Uncertainty::None;
}

ElementComparison compareArrays(const Value &input, const Value &output,
                                std::optional<ArrayRef<int64_t>> sizes, FloatTolerance tolerance,
                                Scan scan) {
  ElementComparison result;
  if (input.elements == output.elements || *input.elements == *output.elements)
    return result;
  const std::optional<int64_t> count = sizes ? core::countElements(*sizes) : std::nullopt;
  result.extent.total = count;
  std::vector<int64_t> written;
  std::ranges::set_union(input.elements->changedPositions(), output.elements->changedPositions(),
                         std::back_inserter(written));
  int64_t scanned = 0;
  if (!input.elements->hasSameBackground(*output.elements)) {
    const Value *before = input.elements->fill();
    const Value *after = output.elements->fill();
    // Among so many positions, some were not written.
    scanned = static_cast<int64_t>(written.size()) +
              (before && after && scan == Scan::UntilFault ? 1 : mostScanned);
    scanned = std::min(scanned, count.value_or(scanned));
    result.isComplete =
        count == scanned || (before && (before->isPoison() || (after && scan == Scan::UntilFault)));
  }
  std::vector<int64_t> positions;
  std::ranges::set_union(written, std::views::iota(int64_t{0}, scanned),
                         std::back_inserter(positions));

  for (const int64_t position : positions)
    if ((!count || (position >= 0 && position < *count)) &&
        compareElement(result, elementOf(input, position), elementOf(output, position), tolerance,
                       [&] { return count ? indicesAt(position, *sizes) : IndexList{position}; }) &&
        scan == Scan::UntilFault)
      break;
  return result;
}

ElementComparison compareViews(const Value &input, const View &inputView, const Value &output,
                               const View &outputView, FloatTolerance tolerance, Scan scan) {
  const ArrayRef<int64_t> sizes = inputView.layout.sizes;
  const int64_t count = core::countElements(sizes).value_or(0);
  const int64_t scanned =
      std::min<int64_t>(count, mostScanned + static_cast<int64_t>(input.elements->storedWords()));
  ElementComparison result{.isComplete = count == scanned, .extent = {.total = count}};
  for (const int64_t number : llvm::seq(scanned)) {
    IndexList indices = indicesAt(number, sizes);
    if (compareElement(result, elementOf(input, inputView.positionOf(indices)),
                       elementOf(output, outputView.positionOf(indices)), tolerance,
                       [&] { return indices; }) &&
        scan == Scan::UntilFault)
      break;
  }
  return result;
}

} // namespace assay
