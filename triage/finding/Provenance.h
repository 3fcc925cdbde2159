// Which transform a file blames, and whether it may be run.
#pragma once

#include "harness/transform/TransformUnderTest.h"
#include "triage/finding/Finding.h"

namespace assay {

/// What a file says of its own failure.
struct Provenance {
  /// Fails on a damaged header.
  static llvm::Expected<Provenance> of(const SourceFile &file);

  std::optional<Finding> finding = std::nullopt;
  /// The finding's, or the pipeline of a crash reproducer.
  std::optional<TransformSpec> transform = std::nullopt;
};

struct TransformOptions {
  /// Replaces the file's own. A tool that is given no passes gets those of the file.
  std::optional<TransformSpec> given = std::nullopt;
  /// Replaces the file's own, if it is not empty.
  std::string normalizer = {};
  /// Otherwise a file may only have an opt program on PATH run passes.
  bool runsStoredCommands = false;
  ProcessLimits limits = {};
  InputLimits inputLimits = {};
};

/// Fails if neither the file nor the options name a transform, or if it cannot be used.
llvm::Expected<TransformUnderTest> findTransformUnderTest(const Provenance &provenance,
                                                          const TransformOptions &options,
                                                          const ContextFactory &contexts);

} // namespace assay
