// Two demands on a transform that need no semantics. An output that fails one counts as invalid.
#pragma once

#include "harness/transform/Transform.h"

namespace assay {

struct Stability {
  static constexpr llvm::StringLiteral roundTripName = "round-trip";
  static constexpr llvm::StringLiteral determinismName = "determinism";

  bool any() const { return roundTrip || determinism; }

  /// The output must print and parse back to itself, if the input does.
  bool roundTrip = false;
  /// The same input must give the same output again.
  bool determinism = false;
};

/// Whether two modules are the same, but for what reading one of them anew changes.
bool areAlike(mlir::ModuleOp first, mlir::ModuleOp second);

enum class Likeness : uint8_t { Text, Structure };

/// Why printing and parsing does not give the module back. Empty if it does.
std::string findRoundTripFault(mlir::ModuleOp module, const mlir::OpPrintingFlags &flags = {},
                               Likeness likeness = Likeness::Text);

/// `output` is what `transform` made of `input`. Nothing if it meets the demands.
std::optional<TransformResult> findInstability(Transform &transform, mlir::ModuleOp input,
                                               mlir::ModuleOp output, Stability demands,
                                               unsigned repeats = 1);

std::unique_ptr<Transform> demanding(Stability demands, std::unique_ptr<Transform> transform);
TransformFactory demanding(Stability demands, TransformFactory factory);

} // namespace assay
