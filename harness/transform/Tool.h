#pragma once

#include "support/ExternalCommand.h"

#include "llvm/ADT/StringSet.h"

namespace assay {

/// A command that turns MLIR on standard input into MLIR on standard output. If it is built like
/// `mlir-opt`, its --help tells which of its arguments are passes.
class Tool {
public:
  /// Fails if it cannot be run, or if it refuses its arguments.
  static llvm::Expected<Tool> create(llvm::StringRef text, const ProcessLimits &limits);

  /// Fails if an opt driver refuses its arguments, whatever the module.
  llvm::Error tryArguments(const ProcessLimits &limits) const;

  const ExternalCommand &command() const { return whole; }
  bool isOptDriver() const { return !knownPasses.empty(); }
  /// What it took to do nothing.
  std::chrono::milliseconds startUpTime() const { return idleTime; }
  bool knowsPass(llvm::StringRef name) const { return knownPasses.contains(name); }
  /// Only parses, verifies and prints, if it is an opt driver.
  const ExternalCommand &withoutPasses() const { return base; }
  /// Whether it refuses nonsense, which a filter such as `sed` does not.
  bool checksItsInput(const ProcessLimits &limits) const;

  /// As `splitPipeline` gives them. Empty unless it is an opt driver.
  llvm::ArrayRef<std::string> stages() const { return passes; }
  Tool withStages(llvm::ArrayRef<std::string> stages) const;

  /// Those that another command would give this program.
  std::vector<std::string> stagesIn(llvm::StringRef command) const;
  /// Whether each argument of a command for this program is a pass, or a flag that only bears on
  /// parsing, verifying or printing.
  bool wouldOnlyRunPasses(const ExternalCommand &command) const;

  /// Such as "mlir-opt-19: LLVM version 19.1.7". Empty unless it is an opt driver.
  std::string version() const;
  /// Those that it has registered. Empty if it does not tell.
  std::vector<std::string> dialects() const;

private:
  enum class Spelling : uint8_t { Flags, Pipeline, PipelineInModule };

  explicit Tool(const ExternalCommand &command) : whole(command), base(command) {}
  void separatePasses();
  Tool withWords(std::vector<std::string> words) const;
  /// A flag nests its pass where it can run, and a pipeline must say so itself.
  std::string nestAsFlagDoes(llvm::StringRef stage) const;

  ExternalCommand whole;
  ExternalCommand base;
  llvm::StringSet<> knownPasses;
  std::vector<std::string> passes;
  Spelling spelling = Spelling::Flags;
  std::chrono::milliseconds idleTime = {};
};

/// Where the report of a crash starts, or `npos`. A sanitizer and LLVM's fatal errors exit with
/// status 1.
size_t findCrashReport(llvm::StringRef errors);

/// The first line of `errors` that reports an error, from after "error: ". Empty if there is none.
llvm::StringRef firstErrorIn(llvm::StringRef errors);

} // namespace assay
