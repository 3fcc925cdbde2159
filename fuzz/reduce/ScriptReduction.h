#pragma once

#include "fuzz/reduce/Reducer.h"
#include "harness/transform/ExternalCommand.h"

namespace assay {

/// Asks a user's script whether a module is interesting. The script gets a file's path as its last
/// argument, and the same text on standard input, and says yes with exit status 0.
struct InterestScript {
  llvm::Expected<bool> finds(llvm::StringRef module) const;

  ExternalCommand command;
  TransformLimits limits;
};

/// Fills in the parts of `reduction` that ask the script, and runs it. `save` hears of each result.
llvm::Expected<Specimen> reduceByScript(std::string module, const InterestScript &script,
                                        Reduction reduction,
                                        llvm::function_ref<llvm::Error(llvm::StringRef)> save);

} // namespace assay
