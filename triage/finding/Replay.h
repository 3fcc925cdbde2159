#pragma once

#include "harness/Validator.h"
#include "harness/input/SourceFile.h"
#include "harness/report/ExitStatus.h"
#include "harness/transform/IsolatedTransform.h"
#include "triage/finding/Provenance.h"
#include "triage/finding/Reproducer.h"

#include <optional>
#include <string>

namespace assay {

struct ReplayOptions {
  TransformOptions forFile(const Provenance &provenance) const;

  /// Replaces the finding's pipeline.
  std::optional<std::string> passes;
  /// If absent, a `hang` gets the limit that it ran past, and other findings the usual one.
  std::optional<std::chrono::milliseconds> transformTime;
  uint64_t transformMemoryBytes = ProcessLimits().memoryBytes;
  Requirement requirement = Requirement::Bounded;
  /// If not empty, it replaces the finding's transform, as `passes` would.
  std::string tool = {};
  /// These three are as in `TransformOptions`.
  std::string normalizer = {};
  bool runsStoredCommands = false;
  InputLimits inputLimits = {};
  /// Whether a finding's own limit replaces `transformMemoryBytes`.
  bool usesStoredMemory = false;
};

struct Replay {
  CaseResult result;
  /// `Failed` if it still fails, and `Passed` if it is fixed.
  ExitStatus status = ExitStatus::Undecided;
  /// If it still fails. It has no blame yet.
  std::optional<Failure> failure = std::nullopt;
  Model model = {};
};

/// Runs the input of a finding, or of another reproducer, through its transform in another process,
/// and judges the output: under a finding's model, and by its witness first. Fails if the file or
/// its transform cannot be used.
llvm::Expected<Replay> replayFinding(SourceFile &file, const ContextFactory &contexts,
                                     Validator validator, const ReplayOptions &options);

} // namespace assay
