#pragma once

#include "harness/input/SourceFile.h"
#include "support/ExternalCommand.h"

namespace assay {

/// Parses cases. The command of --normalize, if there is one, gets those that do not parse or that
/// hold unregistered ops. If it rewrites programs, it could hide or cause a difference, so what it
/// prints is refused.
struct CaseReader {
  /// `normalizer` may be empty. Fails if it cannot be run.
  static llvm::Expected<CaseReader> create(llvm::StringRef normalizer,
                                           const InputLimits &limits = {});

  ParsedCase parse(SourceFile &file, const SourceCase &sourceCase, mlir::MLIRContext &context,
                   Verification verification = Verification::Verify) const;
  /// For bytes that should hold exactly one case.
  ParsedCase parse(llvm::StringRef name, llvm::StringRef bytes, mlir::MLIRContext &context,
                   Verification verification = Verification::Verify) const;

  InputLimits limits = {};
  std::optional<ExternalCommand> normalizer = std::nullopt;
  /// What the normalizer made of a module that any optimization changes.
  std::string normalizedProbe = {};
};

} // namespace assay
