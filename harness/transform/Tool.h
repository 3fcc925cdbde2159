#pragma once

#include "support/ExternalCommand.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/StringSet.h"

namespace assay {

/// The command of --tool, which turns MLIR on standard input into MLIR on standard output. A tool
/// that is built like `mlir-opt` is an *opt driver*. Its --help tells which of its arguments are
/// passes, so Assay can run it with other passes.
class Tool {
public:
  /// Fails if the command cannot be run, or if it refuses its arguments.
  static llvm::Expected<Tool> create(llvm::StringRef text, const ProcessLimits &limits);

  /// Like `create`, but only asks the command for its --help.
  static llvm::Expected<Tool> identify(llvm::StringRef text, const ProcessLimits &limits);

  /// Fails if an opt driver refuses its arguments, whatever the module.
  llvm::Error tryArguments(const ProcessLimits &limits) const;

  const ExternalCommand &command() const { return whole; }
  bool isOptDriver() const { return !knownPasses.empty(); }
  /// How long the tool took to answer --help.
  std::chrono::milliseconds startUpTime() const { return idleTime; }
  bool knowsPass(llvm::StringRef name) const { return knownPasses.contains(name); }
  /// The command without its passes. An opt driver then only parses, verifies and prints.
  const ExternalCommand &withoutPasses() const { return base; }
  /// A command that reprints its input in generic form. A script has none, since it may edit what
  /// it prints, and would then put the same fault into both sides.
  std::optional<ExternalCommand> genericPrinter() const;
  /// Whether the tool refuses text that is not MLIR, which a filter such as `sed` does not.
  bool checksItsInput(const ProcessLimits &limits) const;

  /// The tool's passes, as `splitPipeline` gives them. Empty unless it is an opt driver.
  llvm::ArrayRef<std::string> stages() const { return passes; }
  Tool withStages(llvm::ArrayRef<std::string> stages) const;

  /// The stages that the arguments of another command would give this program.
  std::vector<std::string> stagesIn(llvm::StringRef command) const;
  /// Whether each argument of `command` is a pass of this program, or a flag that only affects
  /// parsing, verifying or printing.
  bool wouldOnlyRunPasses(const ExternalCommand &command) const;

  /// Such as "mlir-opt-19: LLVM version 19.1.7". Empty unless the tool is an opt driver.
  std::string version() const;
  /// The text of a module that was parsed from `text`, as this tool's release of MLIR spells it.
  std::string spell(mlir::ModuleOp module, llvm::StringRef text) const;
  /// The dialects that the tool has registered. Empty if it does not tell.
  std::vector<std::string> dialects() const;

private:
  /// How the user's command names its passes.
  enum class Spelling : uint8_t { Flags, Pipeline, PipelineInModule };

  explicit Tool(const ExternalCommand &command) : whole(command), base(command) {}
  void separatePasses();
  Tool withWords(std::vector<std::string> words) const;
  /// Spells out the nesting that the stage's pass would get implicitly as a flag.
  std::string nestAsFlagDoes(llvm::StringRef stage) const;

  ExternalCommand whole;
  ExternalCommand base;
  llvm::StringSet<> knownPasses;
  std::vector<std::string> passes;
  Spelling spelling = Spelling::Flags;
  std::chrono::milliseconds idleTime = {};
  /// The major version of its MLIR, once `spell` has needed it. Copies share it.
  std::shared_ptr<std::optional<unsigned>> release = std::make_shared<std::optional<unsigned>>();
};

/// Fails unless the command is an `opt` program on the PATH that only runs passes. Only such a
/// command is run from a file that may come from anyone. `remedy` ends the message.
llvm::Error checkHarmless(llvm::StringRef command, const ProcessLimits &limits,
                          llvm::StringRef remedy);
/// The same for a pipeline, or for the passes of a command.
llvm::Error checkNamesNoFile(llvm::StringRef passesOrCommand, llvm::StringRef remedy);

/// Also true of a run that printed only a complaint, since a script that pipes its `opt` program
/// into a filter exits with the filter's status.
bool hasFailed(const CommandResult &result);

/// The position of a crash report in `errors`, or `npos`. The exit status does not always show a
/// crash, since sanitizers and LLVM's fatal errors exit with status 1.
size_t findCrashReport(llvm::StringRef errors);

/// The text after "error: " in the first diagnostic of `errors`. Empty if there is none.
llvm::StringRef firstErrorIn(llvm::StringRef errors);

} // namespace assay
