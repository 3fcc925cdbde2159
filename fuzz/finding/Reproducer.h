// The kinds of file that hold a failure: findings, MLIR's crash reproducers, libFuzzer's artifacts
// and plain MLIR.
#pragma once

#include "fuzz/finding/Finding.h"
#include "fuzz/generate/Generator.h"
#include "harness/transform/Accused.h"

namespace assay {

/// Reads a file. One that does not parse, and is no text or is named like an artifact, is an input
/// of the generator. It stands for the module that it gives.
llvm::Expected<SourceFile> readReproducer(llvm::StringRef path, const CaseReader &reader,
                                          const ContextFactory &contexts,
                                          const Generator &generator);

/// Whether a file in a folder may be one.
bool isNamedLikeReproducer(llvm::StringRef path);

/// What a file says of its own failure.
struct Provenance {
  /// Fails on a damaged header.
  static llvm::Expected<Provenance> of(const SourceFile &file);

  std::optional<Finding> finding = std::nullopt;
  /// The finding's, or the pipeline of a crash reproducer.
  std::optional<TransformSpec> transform = std::nullopt;
};

struct AccusedOptions {
  /// Replaces the file's own. A tool that is given no passes gets those of the file.
  std::optional<TransformSpec> given = std::nullopt;
  /// Replaces the file's own, if it is not empty.
  std::string normalizer = {};
  /// Otherwise a file may only have an opt program on PATH run passes.
  bool runsStoredCommands = false;
  TransformLimits limits = {};
  InputLimits inputLimits = {};
};

/// Fails if neither the file nor the options name a transform, or if it cannot be used.
llvm::Expected<Accused> findAccused(const Provenance &provenance, const AccusedOptions &options,
                                    const ContextFactory &contexts);

} // namespace assay
