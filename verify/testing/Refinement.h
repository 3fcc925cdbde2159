// Whether one concrete value refines another.
#pragma once

#include "interpreter/scenario/Scenario.h"

namespace assay {

/// For scalars.
bool refines(const Value &input, const Value &output);

/// What keeps a difference between two values from being a fault, from the least to the most.
enum class Uncertainty : uint8_t {
  None,
  /// Another choice of the input might match.
  Choice,
  /// Only the output's own rounding or overflow explains it.
  LostPrecision,
  /// Rounding might explain it, though it is beyond the tolerance.
  Rounding,
  /// It rests on something without semantics, or on aliasing that is left open.
  Unmodelled,
  /// Inexact floats differ by no more than they may.
  WithinTolerance,
};

/// For marks that bear on a difference, and whose values are not at hand.
Uncertainty uncertaintyOf(core::Taint input, core::Taint output);

/// How far inexact floats may differ.
struct FloatTolerance {
  double relative = 0;
  /// The values come from runs with an `ErrorAnalysis`, which alone can show a fault in them.
  bool hasErrorBounds = false;

  /// For two values of which the second does not refine the first.
  Uncertainty uncertaintyOf(const Value &input, const Value &output) const;
};

/// An array's element, with the array's marks, or else the scalar itself.
Value elementOf(const Value &value, int64_t position);

struct ElementDifference {
  /// In the value's shape, or a position in a buffer that has none.
  llvm::SmallVector<int64_t> indices;
  /// With the marks of their arrays.
  Value before;
  Value after;
  Uncertainty uncertainty = Uncertainty::None;
};

/// Where the elements that differ lie.
struct DifferingElements {
  int64_t count = 0;
  /// Of all the elements, if the array has an end.
  std::optional<int64_t> total = std::nullopt;
  /// The corners of the box around them.
  llvm::SmallVector<int64_t> lowest = {};
  llvm::SmallVector<int64_t> highest = {};
};

struct ElementComparison {
  /// One that rests on the least.
  std::optional<ElementDifference> difference = std::nullopt;
  /// If not, there were too many to go through.
  bool isComplete = true;
  /// Some element differs for a reason that an error analysis might settle.
  bool isRounded = false;
  /// Those with no more doubt than `difference`. All of them only if the scan is `Scan::All`.
  DifferingElements extent = {};
};

enum class Scan : uint8_t { UntilFault, All };

/// For two arrays with these sizes, or over all positions.
ElementComparison compareArrays(const Value &input, const Value &output,
                                std::optional<llvm::ArrayRef<int64_t>> sizes,
                                FloatTolerance tolerance, Scan scan);
/// For two memrefs of equal sizes, given the contents of their buffers.
ElementComparison compareViews(const Value &input, const View &inputView, const Value &output,
                               const View &outputView, FloatTolerance tolerance, Scan scan);

} // namespace assay
