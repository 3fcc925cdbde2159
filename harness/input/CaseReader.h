#pragma once

#include "harness/input/SourceFile.h"
#include "support/ExternalCommand.h"

namespace assay {

/// Parses cases, with the help of the --normalize command if there is one. That command gets the
/// cases that do not parse or that hold unregistered ops. A normalizer that optimizes could hide or
/// cause a difference, so its output is refused.
struct CaseReader {
  /// `normalizer` may be empty. Fails if the command cannot be run.
  static llvm::Expected<CaseReader> create(llvm::StringRef normalizer,
                                           const InputLimits &limits = {});

  ParsedCase parse(SourceFile &file, const SourceCase &sourceCase, mlir::MLIRContext &context,
                   Verification verification = Verification::Verify) const;
  /// Parses bytes that must hold exactly one case.
  ParsedCase parse(llvm::StringRef name, llvm::StringRef bytes, mlir::MLIRContext &context,
                   Verification verification = Verification::Verify) const;

  InputLimits limits = {};
  std::optional<ExternalCommand> normalizer = std::nullopt;
  /// The normalizer's output for a probe module that any optimization would change.
  std::string normalizedProbe = {};
};

} // namespace assay
