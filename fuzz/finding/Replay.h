#pragma once

#include "fuzz/finding/Finding.h"
#include "harness/Judge.h"
#include "harness/input/SourceFile.h"
#include "harness/report/ExitStatus.h"
#include "harness/transform/IsolatedTransform.h"

#include <optional>
#include <string>

namespace assay {

struct ReplayOptions {
  /// Replaces the finding's pipeline.
  std::optional<std::string> passes;
  /// If absent, a `hang` gets the limit that it ran past, and other findings the usual one.
  std::optional<std::chrono::milliseconds> transformTime;
  uint64_t transformMemoryBytes = TransformLimits().memoryBytes;
  Requirement requirement = Requirement::Bounded;
};

struct Replay {
  CaseResult result;
  /// `Failed` if it still fails, and `Passed` if it is fixed.
  ExitStatus status = ExitStatus::Undecided;
};

/// Runs a finding's input through its pipeline, in a worker process, and judges the output under
/// the finding's model, its witness first. Fails if the file or its pipeline cannot be used.
llvm::Expected<Replay> replayFinding(SourceFile &file, const ContextFactory &contexts, Judge judge,
                                     const ReplayOptions &options);

} // namespace assay
