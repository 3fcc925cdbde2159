// The text of arrays and layouts in uses and reports. docs/checking.md gives the grammar.
#pragma once

#include "interpreter/scenario/Scenario.h"
#include "interpreter/scenario/ScenarioScanner.h"

namespace assay {

/// Whether poison stands for an element that a `Write` leaves alone, and is spelled `_`.
enum class IsWrite : bool { No, Yes };

/// The elements of a tensor, a vector or a buffer of known size.
std::string spellElements(const Value &array, llvm::ArrayRef<int64_t> sizes);
/// The elements at all positions.
std::string spellElements(const Value &array, IsWrite isWrite = IsWrite::No);
/// What the view's type leaves open, such as " sizes [2] at 1". It leaves out the sizes of a
/// tensor where `spellElements` shows them.
std::string spellLayout(const View &view, const Value &value);

struct ParsedElements {
  Value array;
  /// How the lists nest. Empty if positions were given.
  llvm::SmallVector<int64_t> sizes;
};

ParsedElements parseElements(ScenarioScanner &scanner, core::ScalarType element,
                             IsWrite isWrite = IsWrite::No);
/// Dynamic sizes that the text does not give are taken from how `elements` nest, if there are any.
View parseLayout(ScenarioScanner &scanner, mlir::ShapedType type, const ParsedElements *elements);

} // namespace assay
