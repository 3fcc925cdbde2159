// The round-trip and determinism oracles, which need no semantics. An output that fails one counts
// as invalid IR.
#pragma once

#include "harness/transform/Transform.h"

namespace assay {

/// Which of the two checks to make.
struct StabilityChecks {
  static constexpr llvm::StringLiteral roundTripName = "round-trip";
  static constexpr llvm::StringLiteral determinismName = "determinism";

  bool any() const { return roundTrip || determinism; }

  /// The output must print and parse back to itself, if the input does.
  bool roundTrip = false;
  /// The same input must give the same output again.
  bool determinism = false;
};

/// Whether two modules are the same, apart from what reading a module a second time changes.
bool areAlike(mlir::ModuleOp first, mlir::ModuleOp second);

/// Whether a module that comes back with another structure still passes if it prints the same.
enum class RoundTripMatch : uint8_t { Text, Structure };

/// Says why printing and parsing does not give the module back. Empty if it does.
std::string findRoundTripFault(mlir::ModuleOp module, const mlir::OpPrintingFlags &flags = {},
                               RoundTripMatch match = RoundTripMatch::Text);

/// Checks `output`, which `transform` made of `input`. Returns an `Invalid` result if a check
/// fails. The determinism check applies the transform `repeats` more times.
std::optional<TransformResult> findInstability(Transform &transform, mlir::ModuleOp input,
                                               mlir::ModuleOp output, StabilityChecks stability,
                                               unsigned repeats = 1);

/// Wraps a transform so that each of its outputs goes through `findInstability`.
std::unique_ptr<Transform> withStabilityChecks(StabilityChecks stability,
                                               std::unique_ptr<Transform> transform);
TransformFactory withStabilityChecks(StabilityChecks stability, TransformFactory factory);

} // namespace assay
