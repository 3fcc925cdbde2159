// The one emitter of linalg's structured ops. It derives the operands from the indexing maps.
#pragma once

#include "fuzz/generate/shaped/IndexingMaps.h"

namespace assay::generate {

/// Describes a structured op by its indexing maps and element types, without any operands.
struct StructuredPlan {
  llvm::StringRef name;
  /// The maps of the inputs, and then of the outputs. `elements` has the same order.
  Maps maps;
  llvm::SmallVector<mlir::Type, 3> elements;
  unsigned outputs = 1;
  mlir::NamedAttrList attributes = {};
  /// Whether an input without dimensions is a scalar, rather than of rank zero.
  bool takesScalars = true;
  /// Whether a loop's size must be dynamic in all of the operands' types, or in none.
  bool needsEqualSizes = false;
  /// Whether the last input is a divisor.
  bool divides = false;
  /// Returns what the body yields, given its arguments and slots for the results. Null for a named
  /// op, whose body MLIR builds.
  std::function<Values(mlir::ValueRange arguments, llvm::ArrayRef<Slot>)> fillBody = nullptr;
};

/// Emits the op on tensors or on memrefs. No output overlaps another operand.
void emitStructured(Draft &draft, const StructuredPlan &plan);
bool canEmitStructured(const Draft &draft);

/// The maps that a named op has with these attributes.
Maps defaultMapsOf(Draft &draft, llvm::StringRef name, mlir::NamedAttrList attributes);

} // namespace assay::generate
