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
  /// Like that `parse` for each text, with one process of the normalizer for all. A case that this
  /// cannot read may yet be read by itself.
  std::vector<ParsedCase> parseAll(llvm::StringRef name, llvm::ArrayRef<llvm::StringRef> texts,
                                   llvm::ArrayRef<mlir::MLIRContext *> contexts) const;
  /// This reader, with `printer` for the cases that do not parse, unless it has a normalizer.
  CaseReader orPrintingWith(const std::optional<ExternalCommand> &printer) const;

  InputLimits limits = {};
  std::optional<ExternalCommand> normalizer = std::nullopt;
  /// The normalizer's output for a probe module that any optimization would change.
  std::string normalizedProbe = {};
  /// The user did not ask for the normalizer, so it gets only the cases that do not parse.
  bool isNormalizerImplied = false;
};

} // namespace assay
