// Whether one concrete value refines another.
#pragma once

#include "interpreter/use/Use.h"

namespace assay {

/// For scalars.
bool refines(const Value &input, const Value &output);

/// An array's element, with the array's marks, or else the scalar itself.
Value elementOf(const Value &value, int64_t position);

struct ElementDifference {
  /// In the value's shape, or a position in a buffer that has none.
  llvm::SmallVector<int64_t> indices;
  /// With the marks of their arrays.
  Value before;
  Value after;
};

struct ElementComparison {
  /// One that rests on the least.
  std::optional<ElementDifference> difference = std::nullopt;
  /// If not, there were too many to go through.
  bool isComplete = true;
};

/// For two arrays with these sizes, or over all positions.
ElementComparison compareArrays(const Value &input, const Value &output,
                                std::optional<llvm::ArrayRef<int64_t>> sizes);
/// For two memrefs of equal sizes, given the contents of their buffers.
ElementComparison compareViews(const Value &input, const View &inputView, const Value &output,
                               const View &outputView);

} // namespace assay
