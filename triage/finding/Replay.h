// Replaying a stored failure: which transform a file names, whether it may be run, and whether it
// still fails.
#pragma once

#include "harness/CaseResult.h"
#include "harness/Validator.h"
#include "harness/input/SourceFile.h"
#include "harness/transform/IsolatedTransform.h"
#include "harness/transform/TransformUnderTest.h"
#include "triage/finding/Finding.h"

#include <optional>
#include <string>

namespace assay {

/// What a finding or an MLIR crash reproducer records about its failure. Plain MLIR records
/// nothing.
struct ReproducerInfo {
  /// Fails on a damaged header.
  static llvm::Expected<ReproducerInfo> of(const SourceFile &file);

  /// A finding's own model, with the assumptions of `given` added. For any other file, `given`.
  Model modelFor(const Model &given) const;

  std::optional<Finding> finding = std::nullopt;
  /// The finding's transform, or the crash reproducer's pipeline.
  std::optional<TransformSpec> transform = std::nullopt;
};

struct TransformOptions {
  /// Overrides the file's transform. A tool that is given no passes gets those of the file.
  std::optional<TransformSpec> given = std::nullopt;
  /// Overrides the file's normalizer, unless empty.
  std::string normalizer = {};
  /// If false, a file may only name an opt tool on PATH, and only to run passes.
  bool runsStoredCommands = false;
  ProcessLimits limits = {};
  InputLimits inputLimits = {};
};

/// The transform to run on a file. Fails if neither the file nor the options name one, or if it is
/// not allowed or cannot be created.
llvm::Expected<TransformUnderTest> findTransformUnderTest(const ReproducerInfo &info,
                                                          const TransformOptions &options,
                                                          const ContextFactory &contexts);

struct ReplayOptions {
  TransformOptions forFile(const ReproducerInfo &info) const;

  /// Replaces the finding's pipeline.
  std::optional<std::string> passes;
  /// If absent, a `hang` gets the limit that it exceeded, and other findings get the default.
  std::optional<std::chrono::milliseconds> transformTime;
  uint64_t transformMemoryBytes = ProcessLimits().memoryBytes;
  Requirement requirement = Requirement::Bounded;
  /// Replaces the finding's transform, unless empty.
  std::string tool = {};
  /// The next three fields are as in `TransformOptions`.
  std::string normalizer = {};
  bool runsStoredCommands = false;
  InputLimits inputLimits = {};
  /// Whether a finding's own limit replaces `transformMemoryBytes`.
  bool usesStoredMemory = false;
};

struct Replay {
  CaseResult result;
  /// `Failed` if the case still fails, unless it is `conditional`. `Passed` if it is fixed.
  ExitStatus status = ExitStatus::Undecided;
  /// Set if the case still fails, or is `conditional`. It has no blame yet.
  std::optional<Failure> failure = std::nullopt;
  Model model = {};
};

/// Runs a finding, or another reproducer, through its transform in a subprocess, and validates the
/// output. A finding's own model applies, with any further assumptions of `validator`, and its
/// counterexample is tried first. Returns an error if the file or its transform cannot be used.
llvm::Expected<Replay> replayFinding(SourceFile &file, const ContextFactory &contexts,
                                     Validator validator, const ReplayOptions &options);

} // namespace assay
