// Whether one concrete value refines another.
#pragma once

#include "interpreter/scenario/Scenario.h"

namespace assay {

/// For scalars. Anything refines poison, and all NaNs are equal.
bool refines(const Value &input, const Value &output);

/// What keeps a difference between two values from being a miscompile, from the least to the most.
enum class Uncertainty : uint8_t {
  None,
  /// Another choice of the input might match.
  Choice,
  /// Only the output's own rounding or overflow explains the difference.
  LostPrecision,
  /// Rounding might explain the difference, though it is beyond the tolerance.
  Rounding,
  /// The difference depends on something without semantics, or on aliasing that is left open.
  Unmodelled,
  /// Inexact floats differ by no more than they may.
  WithinTolerance,
};

/// The uncertainty that follows from the two sides' taint alone, without their values.
Uncertainty uncertaintyOf(core::Taint input, core::Taint output);

/// How far inexact floats may differ.
struct FloatTolerance {
  double relative = 0;
  /// The values come from runs with an `ErrorAnalysis`. Without one, no inexact difference is
  /// certain.
  bool hasErrorBounds = false;

  /// Classifies the difference between two values, where `output` does not refine `input`.
  Uncertainty uncertaintyOf(const Value &input, const Value &output) const;
};

/// An array's element with the array's taint added, or else the scalar itself.
Value elementOf(const Value &value, int64_t position);

struct ElementDifference {
  /// In the value's shape, or a position in a buffer that has none.
  llvm::SmallVector<int64_t> indices;
  /// The elements carry the taint of their arrays.
  Value before;
  Value after;
  Uncertainty uncertainty = Uncertainty::None;
};

/// Where the elements that differ lie.
struct DifferingElements {
  int64_t count = 0;
  /// The number of all elements, if the array has a size.
  std::optional<int64_t> total = std::nullopt;
  /// The corners of the bounding box of the differing elements.
  llvm::SmallVector<int64_t> lowest = {};
  llvm::SmallVector<int64_t> highest = {};
};

struct ElementComparison {
  /// The differing element with the least uncertainty.
  std::optional<ElementDifference> difference = std::nullopt;
  /// False if there were too many elements to go through.
  bool isComplete = true;
  /// Some element differs for a reason that an error analysis might settle.
  bool isRounded = false;
  /// The elements that differ as certainly as `difference`. Complete only with `Scan::All`.
  DifferingElements extent = {};
};

/// Whether a comparison of arrays stops at the first element that certainly differs.
enum class Scan : uint8_t { UntilFault, All };

/// Compares two arrays of these sizes, or else at all positions.
ElementComparison compareArrays(const Value &input, const Value &output,
                                std::optional<llvm::ArrayRef<int64_t>> sizes,
                                FloatTolerance tolerance, Scan scan);
/// Compares two memrefs of equal sizes, given the contents of their buffers.
ElementComparison compareViews(const Value &input, const View &inputView, const Value &output,
                               const View &outputView, FloatTolerance tolerance, Scan scan);

} // namespace assay
