#pragma once

#include "harness/input/SourceFile.h"
#include "harness/transform/ExternalCommand.h"

namespace assay {

/// Parses cases, after the command of --normalize has made them readable, if there is one.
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
};

} // namespace assay
