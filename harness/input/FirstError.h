#pragma once

#include "mlir/IR/Diagnostics.h"

#include <string>

namespace assay {

/// A scoped diagnostic handler that swallows every diagnostic, and keeps the first error.
class FirstError {
public:
  explicit FirstError(mlir::MLIRContext &context);

  /// The error's text, without its position. Empty if there was no error.
  const std::string &message() const { return text; }
  /// Such as "a.mlir:3:8: error: expected ')'". Empty if there was no error.
  std::string diagnostic() const;

private:
  mlir::ScopedDiagnosticHandler handler;
  std::string position;
  std::string text;
};

/// Runs the verifier, and returns its first diagnostic. Empty if the op is valid.
std::string findVerifierError(mlir::Operation *op);

} // namespace assay
