#pragma once

#include "support/ExternalCommand.h"
#include "triage/reduce/Reducer.h"

namespace assay {

/// A user's interestingness test, as in C-Reduce. The script gets a file's path as its last
/// argument, and the same text on standard input. Exit status 0 means interesting.
class InterestingnessScript {
public:
  /// Fails if the command cannot be run.
  static llvm::Expected<InterestingnessScript> create(llvm::StringRef text,
                                                      const ProcessLimits &limits);
  InterestingnessScript(InterestingnessScript &&) = default;
  ~InterestingnessScript();

  const ProcessLimits &limits() const { return processLimits; }
  llvm::Expected<CommandResult> runOn(llvm::StringRef module) const;

private:
  InterestingnessScript(ExternalCommand command, const ProcessLimits &limits, std::string folder)
      : command(std::move(command)), processLimits(limits),
        folder(std::make_unique<std::string>(std::move(folder))) {}

  ExternalCommand command;
  ProcessLimits processLimits;
  /// The temporary folder for candidates. The supervisor owns it, since a worker may be killed at
  /// any moment.
  std::unique_ptr<std::string> folder;
};

/// Reduces `module` with the script as its test. Calls `save` with each smaller result.
llvm::Expected<TestCase> reduceByScript(std::string module, const InterestingnessScript &script,
                                        ReducerOptions reduction,
                                        llvm::function_ref<llvm::Error(llvm::StringRef)> save);

} // namespace assay
