#pragma once

#include "interpreter/Model.h"
#include "triage/signature/Failure.h"

#include "llvm/Support/Error.h"

#include <chrono>
#include <optional>
#include <string>

namespace assay {

/// The header of a finding: all that a replay needs besides the module. A finding is a `.mlir` file
/// whose leading comments record a failure. docs/triage.md describes the format.
struct Finding {
  /// A `wrong` that needs assumptions was found with --strict.
  Diagnosis diagnosis() const { return {needed.empty() ? verdict : Verdict::Conditional, needed}; }

  std::string passes;
  Model model;
  Verdict verdict = Verdict::Wrong;
  /// The counterexample, if the verdict is `wrong` or `conditional`.
  std::string scenario;
  /// The time limit that the transform exceeded, if the verdict is `hang`.
  std::optional<std::chrono::milliseconds> transformTime;
  /// As in `TransformSpec`.
  std::string tool = {};
  std::string normalizer = {};
  /// The memory limit, if the verdict is `crash` and the limit is not the default.
  std::optional<uint64_t> transformMemoryBytes = std::nullopt;
  StabilityChecks stability = {};
  /// As in `Condition`. The granted assumptions are in `model`.
  AssumptionSet needed = {};
  /// The signature at the time of saving. Only `parseFinding` sets it.
  std::string signature = {};
};

/// What all findings of one run have in common.
struct FindingSetting {
  Model model;
  /// Recorded for people only. Assay never reads them back, since a file must not load code.
  std::string pluginFlags = {};
  /// From `Tool::version`.
  std::string toolVersion = {};
  /// Whether the RUN line gives --strict.
  bool strict = false;
};

/// The text of a finding: a header of comments, then the failure's module.
std::string printFinding(const Failure &failure, const FindingSetting &setting);

/// Whether the text opens with a finding's header, whole or damaged.
bool isFinding(llvm::StringRef text);

/// Reads the header of a finding's file.
llvm::Expected<Finding> parseFinding(llvm::StringRef text);

} // namespace assay
