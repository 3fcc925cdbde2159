#pragma once

#include "interpreter/Model.h"
#include "triage/blame/Failure.h"

#include "llvm/Support/Error.h"

#include <chrono>
#include <optional>
#include <string>

namespace assay {

/// What a replay needs, besides the input. docs/triage.md describes the file.
struct Finding {
  std::string passes;
  Model model;
  Verdict verdict = Verdict::Wrong;
  /// The witness's use, if the verdict is `wrong`.
  std::string scenario;
  /// The limit that the transform ran past, if the verdict is `hang`.
  std::optional<std::chrono::milliseconds> transformTime;
  /// As in `TransformSpec`.
  std::string tool = {};
  std::string normalizer = {};
  /// The limit on memory, if the verdict is `crash` and that is not the usual one.
  std::optional<uint64_t> transformMemoryBytes = std::nullopt;
  Stability demands = {};
  /// As it was when the finding was saved. Only read.
  std::string signature = {};
};

/// What all findings of one run have in common.
struct FindingSetting {
  Model model;
  /// For people to pass again. They are never read back, since a file must not load code.
  std::string pluginFlags = {};
  /// As `Tool::version` has it.
  std::string toolVersion = {};
};

/// A finding's file: a header of comments, then the failure's module.
std::string printFinding(const Failure &failure, const FindingSetting &setting);

/// Whether the text opens with a finding's header, whole or damaged.
bool isFinding(llvm::StringRef text);

/// Reads the header of a finding's file.
llvm::Expected<Finding> parseFinding(llvm::StringRef text);

/// Some passes write, load or run what an option names, as `snapshot-op-locations` does.
bool mayNameAFile(llvm::StringRef passesOrCommand);

} // namespace assay
