#pragma once

#include "support/ExternalCommand.h"
#include "triage/reduce/Reducer.h"

namespace assay {

/// Asks a user's script whether a module is interesting. The script gets a file's path as its last
/// argument, and the same text on standard input, and says yes with exit status 0.
class InterestScript {
public:
  /// Fails if the command cannot be run.
  static llvm::Expected<InterestScript> create(llvm::StringRef text, const ProcessLimits &limits);
  InterestScript(InterestScript &&) = default;
  ~InterestScript();

  const ProcessLimits &limits() const { return allowance; }
  llvm::Expected<CommandResult> runOn(llvm::StringRef module) const;

private:
  InterestScript(ExternalCommand command, const ProcessLimits &limits, std::string folder)
      : command(std::move(command)), allowance(limits),
        folder(std::make_unique<std::string>(std::move(folder))) {}

  ExternalCommand command;
  ProcessLimits allowance;
  /// For the candidates. Only its maker removes it, as a worker may be killed at any moment.
  std::unique_ptr<std::string> folder;
};

/// Fills in the parts of `reduction` that ask the script, and runs it. `save` hears of each result.
llvm::Expected<Specimen> reduceByScript(std::string module, const InterestScript &script,
                                        Reduction reduction,
                                        llvm::function_ref<llvm::Error(llvm::StringRef)> save);

} // namespace assay
